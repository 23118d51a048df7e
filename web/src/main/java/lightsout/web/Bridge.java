package lightsout.web;

import java.util.function.Consumer;
import java.util.function.Function;
import lightsout.BadInputException;
import lightsout.Board;
import lightsout.LightsOutException;
import lightsout.Machine;
import lightsout.Presses;
import lightsout.Puzzle;
import lightsout.Rules;
import lightsout.Solver;
import lightsout.picture.Picture;
import lightsout.text.PuzzleReader;
import lightsout.text.UnclearSymbolsException;
import org.jspecify.annotations.Nullable;

/**
 * Answers the page's requests. Each request names its whole puzzle, by a share link and the lights,
 * so any worker can take it; what is kept between requests only saves time. For one thread.
 */
final class Bridge {
  /** What a search may fill: little enough for a phone. */
  static final long MEMORY_BYTES = 256L << 20;

  private final Reader reader;
  private String link = "";
  private @Nullable Setting linked;
  private @Nullable Solver solver;
  private @Nullable Lessons lessons;

  /** {@code jsonParser} is as {@link PuzzleReader#withJsonParser} takes it. */
  Bridge(Function<String, ?> jsonParser) {
    reader = new Reader(jsonParser);
  }

  /**
   * Answers a request, in the form of {@link Fields}, with JSON. Bad input and limits are answered
   * with an {@code error}; only a fault throws.
   */
  String call(String request, Consumer<String> onProgress) {
    try {
      return answer(Fields.parse(request), onProgress).toString();
    } catch (UnclearSymbolsException e) {
      return error(e).put("symbols", e.symbols()).toString();
    } catch (LightsOutException e) {
      return error(e).toString();
    }
  }

  private static Json error(LightsOutException e) {
    return new Json().put("error", String.valueOf(e.getMessage()));
  }

  private Json answer(Fields request, Consumer<String> onProgress) {
    Setting setting = setting(request);
    Puzzle puzzle = setting.puzzle();
    Rules rules = puzzle.rules();
    Answers answers = new Answers(solverFor(rules), puzzle);
    return switch (request.text("op")) {
      case "catalog" -> Views.catalog();
      case "open" -> asLinked(setting);
      case "paste" -> pasted(reader.paste(setting, request));
      case "change" -> asLinked(Edits.apply(setting, request));
      case "tiles" -> Views.tiles(rules);
      case "reach" ->
          new Json().put("steps", Views.reach(rules.withLocked(), request.number("button")));
      case "press" -> pressed(puzzle.press(request.numbers("buttons")));
      case "link" -> Json.text(ShareLink.write(setting));
      case "file" -> Json.text(Json.write(PuzzleReader.toPuzzleFile(puzzle)) + "\n");
      case "solve" -> answers.answer(request.number("millis"), onProgress);
      case "other" ->
          answers.other(presses(rules, request.numbers("best")), request.number("place"));
      case "generate" -> answers.generate(request.text("difficulty"), request.longNumber("seed"));
      case "svg" ->
          Json.text(
              (request.has("presses")
                      ? Picture.of(puzzle, presses(rules, request.numbers("presses")))
                      : answers.picture())
                  .svg());
      case "chase" -> lessonsOn(puzzle).chase(request.number("step"));
      case "elimination" -> lessonsOn(puzzle).elimination(request.number("step"));
      case "table" -> lessonsOn(puzzle).table();
      case "lights" -> lessonsOn(puzzle).lightsTable();
      case "quiet" -> lessonsOn(puzzle).quietPatterns();
      default -> throw new IllegalArgumentException("no such operation: " + request.text("op"));
    };
  }

  /** Shows what the puzzle's link says, which may be less: a rewired hexagon is a plain list. */
  private Json asLinked(Setting setting) {
    return Views.puzzle(reader.link(ShareLink.write(setting)));
  }

  private Json pasted(Reader.Result result) {
    return asLinked(result.setting()).put("passedOver", result.passedOver());
  }

  private static Json pressed(Puzzle after) {
    return new Json().put("lights", after.board()).put("solved", after.isSolved());
  }

  private Setting setting(Fields request) {
    if (linked == null || !link.equals(request.text("link"))) {
      linked = reader.link(request.text("link"));
      link = request.text("link");
    }
    if (!request.has("lights")) {
      return linked;
    }
    Rules rules = linked.puzzle().rules();
    return linked.withBoard(
        fill(rules.layout().boardBuilder(), rules.lightCount(), request.numbers("lights")));
  }

  private static Presses presses(Rules rules, long[] counts) {
    long buttons = rules.buttonCount();
    Board.Builder grid =
        rules.hasButtonsOnTiles() ? rules.layout().boardBuilder() : Board.builder(1, (int) buttons);
    return Presses.of(fill(grid, buttons, counts));
  }

  private static Board fill(Board.Builder board, long size, long[] numbers) {
    if (numbers.length != size) {
      throw new BadInputException("this board has " + size + " tiles, not " + numbers.length);
    }
    for (int index = 0; index < numbers.length; index++) {
      board.set(index, (int) Math.min(numbers[index], Rules.MAX_STATES));
    }
    return board.build();
  }

  private Solver solverFor(Rules rules) {
    if (solver == null || !solver.rules().equals(rules)) {
      solver = Solver.of(rules, Machine.singleThreaded(MEMORY_BYTES));
    }
    return solver;
  }

  private Lessons lessonsOn(Puzzle puzzle) {
    if (lessons == null || !lessons.areAbout(puzzle)) {
      lessons = new Lessons(solverFor(puzzle.rules()), puzzle);
    }
    return lessons;
  }
}
