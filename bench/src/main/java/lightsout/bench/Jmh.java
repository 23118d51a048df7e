package lightsout.bench;

import java.util.Objects;
import org.openjdk.jmh.profile.GCProfiler;
import org.openjdk.jmh.results.RunResult;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.VerboseMode;

/** Runs one case of {@link SolveBenchmark}. */
final class Jmh {
  /** The median of JMH's iterations, and what one call allocates on the calling thread. */
  record Cost(double milliseconds, double bytes) {}

  private Jmh() {}

  static Cost solve(String workload) throws RunnerException {
    return run("solve", workload);
  }

  static Cost cloneBytes(String workload) throws RunnerException {
    return run("cloneBytes", workload);
  }

  private static Cost run(String method, String workload) throws RunnerException {
    RunResult result =
        new Runner(
                new OptionsBuilder()
                    .include(SolveBenchmark.class.getName() + "." + method)
                    .param("workload", workload)
                    .addProfiler(GCProfiler.class)
                    .shouldFailOnError(true)
                    .verbosity(VerboseMode.SILENT)
                    .build())
            .runSingle();
    return new Cost(
        result.getPrimaryResult().getStatistics().getPercentile(50),
        Objects.requireNonNull(result.getSecondaryResults().get("gc.alloc.rate.norm")).getScore());
  }
}
