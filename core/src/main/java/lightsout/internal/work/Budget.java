package lightsout.internal.work;

import java.util.function.BooleanSupplier;

/** What one search may spend. The clock starts when it is made. */
public record Budget(
    long nanos, long steps, BooleanSupplier cancelled, Progress progress, Workers workers, long memory) {
  /** Hears of the best solution and the lower bound so far. */
  public interface Progress {
    void report(long pressCount, long lowerBound);
  }
}
