package lightsout.cli.learn;

import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Supplier;
import lightsout.BadInputException;
import lightsout.cli.Terminal;
import lightsout.picture.Picture;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** How a teaching command gives its answer. */
final class OutputOptions {
  @Option(names = "--json", description = "Answer in JSON.")
  private boolean json;

  @Option(
      names = "--format",
      paramLabel = "FORMAT",
      description = "text (the default), or markdown or latex for a handout.")
  private String format = "text";

  @Option(
      names = "--output",
      paramLabel = "FILE",
      description = "Also draw the answer, as FILE.svg or FILE.png.")
  private @Nullable Path file;

  /** Finds a slip in these options before any long work starts. */
  void check() {
    if (!List.of("text", "markdown", "latex").contains(format())) {
      throw Choice.refusal("--format", "text, markdown or latex", format);
    }
    if (json && !isText()) {
      throw new BadInputException("--json and --format ask for different things; give only one");
    }
    if (file != null) {
      PictureFiles.check(file);
    }
  }

  /** Takes the file out of these options, if it is one that the command writes by itself. */
  Optional<Path> takeFileEndingIn(String ending) {
    Optional<Path> taken = Optional.ofNullable(file).filter(f -> PictureFiles.endsWith(f, ending));
    file = taken.isPresent() ? null : file;
    return taken;
  }

  private String format() {
    return format.toLowerCase(Locale.ROOT);
  }

  boolean isJson() {
    return json;
  }

  boolean isText() {
    return format().equals("text");
  }

  boolean hasPicture() {
    return file != null;
  }

  /** Makes and writes the picture, if one was asked for. */
  void draw(Supplier<Picture> picture) {
    if (file != null) {
      PictureFiles.write(file, picture.get());
    }
  }

  /** Starts a handout, in which boards are shown in the user's own symbols, if there are any. */
  Handout open(Terminal terminal, List<String> symbols, String title) {
    Handout handout =
        switch (format()) {
          case "markdown" -> new MarkdownHandout(terminal, symbols);
          case "latex" -> new LatexHandout(terminal);
          default -> new TextHandout(terminal, symbols);
        };
    handout.title(title);
    return handout;
  }
}
