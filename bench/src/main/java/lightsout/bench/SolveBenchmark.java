package lightsout.bench;

import java.util.SplittableRandom;
import java.util.concurrent.TimeUnit;
import lightsout.Board;
import lightsout.Effort;
import lightsout.Outcome;
import lightsout.Puzzle;
import lightsout.Solver;
import lightsout.Verifier;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/**
 * One solve from nothing: each call makes a new solver, so no work on the rules is reused. The heap
 * is touched beforehand, so neither the solve nor the clone pays for fresh pages.
 */
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
@Warmup(iterations = 3, time = 600, timeUnit = TimeUnit.MILLISECONDS)
@Measurement(iterations = 5, time = 400, timeUnit = TimeUnit.MILLISECONDS)
@Fork(
    value = 1,
    jvmArgs = {"-Xms6g", "-Xmx6g", "-XX:+AlwaysPreTouch"})
@State(Scope.Benchmark)
public class SolveBenchmark {
  /** A name that {@link Workloads} knows. */
  @Param({"classic 1000x1000", "classic 10000x10000", "classic 100000x100000"})
  public String workload;

  private Puzzle puzzle;
  private long[] bytes;

  @Setup
  public void makePuzzle() {
    puzzle = Workloads.named(workload);
    Board board = puzzle.board();
    bytes = new SplittableRandom(2).longs((board.size() + 63) / 64).toArray();
    if (!Verifier.verifies(puzzle, solve())) {
      throw new IllegalStateException("a wrong answer for " + workload);
    }
  }

  @Benchmark
  public Outcome solve() {
    return Solver.of(puzzle.rules()).solve(puzzle.board(), puzzle.goal(), Effort.ANY);
  }

  /** The baseline: a copy of as many bits as the board has tiles. */
  @Benchmark
  public long[] cloneBytes() {
    return bytes.clone();
  }
}
