package lightsout.cli.learn;

import lightsout.Goal;
import lightsout.Rules;
import lightsout.cli.PuzzleOptions;
import lightsout.cli.Terminal;
import lightsout.text.PuzzleReader;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

/** Says which puzzle, for the commands that need rules and a goal but no board. */
final class RulesOptions {
  record Setting(Rules rules, Goal goal) {}

  @Parameters(
      arity = "0..1",
      paramLabel = "BOARD",
      description = "A board, puzzle file or Flip ID to take the size and the rules from.")
  private @Nullable String board;

  @Mixin private PuzzleOptions options;

  Setting read(Terminal terminal) {
    Setting setting = new Setting(options.rules(board, terminal), options.goal(board, terminal));
    terminal.progress().show("working");
    return setting;
  }

  boolean hasBoard() {
    return board != null;
  }

  PuzzleReader reader() {
    return options.reader();
  }
}
