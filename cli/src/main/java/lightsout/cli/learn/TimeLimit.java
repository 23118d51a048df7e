package lightsout.cli.learn;

import lightsout.Effort;
import lightsout.cli.SearchOptions;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The one search option that the teaching commands have a use for. */
final class TimeLimit {
  @Option(
      names = "--time-limit",
      paramLabel = "SECONDS|none",
      description = "How long to search for a board's fewest presses; 10 by default.")
  private @Nullable String seconds;

  Effort effort() {
    return seconds == null ? Effort.DEFAULT : SearchOptions.limitedTo(seconds);
  }
}
