package lightsout.web;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import lightsout.BadInputException;
import lightsout.Game;
import lightsout.Puzzle;
import lightsout.Rules;
import lightsout.text.PuzzleReader;
import lightsout.text.Reading;

/** Chooses the options under which the library reads a link, or what the user pastes. */
record Reader(Function<String, ?> jsonParser) {
  /** A puzzle, and the lines of its text that were not cells. */
  record Result(Setting setting, List<String> passedOver) {}

  /** How a pasted text is written, which the user may say beside it. */
  private static final List<String> SPELLING =
      List.of("size", "states", "on-symbol", "hole-symbol", "symbols");

  Setting link(String fragment) {
    return link(Fields.parse(fragment).toMap());
  }

  private Setting link(Map<String, String> options) {
    String board = options.remove("board");
    if (board == null && !options.containsKey("graph") && !options.containsKey("game")) {
      options.putIfAbsent("size", "5");
    }
    PuzzleReader reader = reader(options);
    if (board == null) {
      Size.checked(reader.rules());
    }
    Puzzle puzzle = board == null ? reader.puzzle() : reader.read(board).puzzle();
    Setting setting =
        Setting.of(puzzle, Game.named(options.getOrDefault("game", "classic").strip()));
    if (setting.game().isEmpty() && puzzle.rules().pattern().isEmpty()) {
      Size.checkListed(Math.max(puzzle.rules().lightCount(), puzzle.rules().buttonCount()));
    }
    return new Setting(puzzle, setting.game(), options.getOrDefault("graph", ""));
  }

  private PuzzleReader reader(Map<String, String> options) {
    return PuzzleReader.of(options).withJsonParser(jsonParser).withMemory(Bridge.MEMORY_BYTES);
  }

  /**
   * A link, a graph, a puzzle file or a Flip ID brings its rules. A board keeps the present ones.
   */
  Result paste(Setting present, Fields request) {
    Map<String, String> spelling = request.toMap();
    spelling.keySet().retainAll(SPELLING);
    String text = request.text("text");
    Optional<String> fragment = fragmentOf(text.strip());
    if (fragment.isPresent() || request.flag("edges")) {
      Map<String, String> options = Fields.parse(fragment.orElse("")).toMap();
      options.putAll(fragment.isPresent() ? spelling : Map.of("graph", text));
      return new Result(link(options), List.of());
    }
    Function<Map<String, String>, Reading> under =
        options -> {
          Map<String, String> all = new LinkedHashMap<>(options);
          if (spelling.containsKey("symbols") || spelling.containsKey("states")) {
            all.keySet().removeAll(List.of("states", "symbols"));
          }
          all.putAll(spelling);
          return read(reader(all), text, request.flag("bytes"));
        };
    Reading reading =
        attempt(under, Map.of())
            .filter(whole -> whole.puzzle().rules().pattern().isEmpty())
            .orElse(null);
    if (reading != null) {
      return new Result(Setting.of(reading.puzzle(), Setting.CLASSIC), reading.passedOver());
    }
    return board(present, under, spelling.containsKey("hole-symbol"));
  }

  /** Reads a board of the present size under all the present rules, or any other under some. */
  private static Result board(
      Setting present, Function<Map<String, String>, Reading> under, boolean ownHoles) {
    Puzzle puzzle = present.puzzle();
    Rules rules = puzzle.rules();
    Map<String, String> same = present.isListed() ? states(rules) : ShareLink.options(present);
    if (!same.containsKey("game") && !same.containsKey("graph")) {
      same.put("size", ShareLink.size(rules.layout()));
    }
    if (ownHoles) {
      same.remove("holes");
    }
    Reading reading = attempt(under, same).orElse(null);
    if (reading != null) {
      Setting setting =
          present.isListed() ? onWiring(present, reading.puzzle()) : present.with(reading.puzzle());
      return new Result(setting, reading.passedOver());
    }
    // A wiring has no other size, so its refusal stands.
    reading = under.apply(rules.pattern().isEmpty() ? same : anySize(present));
    return new Result(present.with(reading.puzzle()), reading.passedOver());
  }

  /** No option can state a listed wiring, so a board is read without it and then put under it. */
  private static Setting onWiring(Setting present, Puzzle read) {
    Rules rules = present.puzzle().rules();
    long[] holes = read.rules().holes();
    return present.with(
        Puzzle.of(
            holes.length > 0 ? rules.withHoles(holes) : rules,
            read.board(),
            present.puzzle().goal()));
  }

  private static Map<String, String> states(Rules rules) {
    return new LinkedHashMap<>(Map.of("states", String.valueOf(rules.states())));
  }

  /** The rules of a grid that do not depend on its size. */
  private static Map<String, String> anySize(Setting present) {
    Rules rules = present.puzzle().rules();
    Map<String, String> options = states(rules);
    options.put("pattern", rules.pattern().orElseThrow().toString());
    options.put("wrap", String.valueOf(rules.isWrapped()));
    if (present.puzzle().goal().board().isEmpty()) {
      options.put("goal", present.puzzle().goal().toString());
    }
    if (!present.symbols().isEmpty()) {
      options.put("symbols", String.join("", present.symbols()));
    }
    return options;
  }

  private static Optional<Reading> attempt(
      Function<Map<String, String>, Reading> under, Map<String, String> options) {
    try {
      return Optional.of(under.apply(options));
    } catch (BadInputException e) {
      return Optional.empty();
    }
  }

  /** A file travels as one character a byte, so that the library can tell its encoding. */
  private static Reading read(PuzzleReader reader, String text, boolean bytes) {
    try {
      return bytes
          ? reader.read(new ByteArrayInputStream(text.getBytes(StandardCharsets.ISO_8859_1)))
          : reader.read(text);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** The fragment of a text that is one share link. A board may hold a #, but no option's name. */
  private static Optional<String> fragmentOf(String text) {
    String fragment = text.substring(text.indexOf('#') + 1);
    String first = fragment.substring(0, Math.max(0, fragment.replace('&', '=').indexOf('=')));
    boolean link =
        text.contains("#")
            && !text.contains("\n")
            && (first.equals("board") || PuzzleReader.optionNames().contains(first));
    return link ? Optional.of(fragment) : Optional.empty();
  }
}
