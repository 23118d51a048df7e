package lightsout.internal.search;

import lightsout.internal.bits.BitMatrix;
import lightsout.internal.work.Budget;
import org.jspecify.annotations.Nullable;

/** Finds the fewest presses on a classic rectangle. One serves every board, from any thread. */
public final class ClassicSearch {
  private final ClassicKernel kernel;
  private volatile @Nullable GrayWalk walk;

  public ClassicSearch(ClassicKernel kernel) {
    this.kernel = kernel;
  }

  /** Replaces a solution, in place, by the best that the budget finds. */
  public Bounds improve(BitMatrix presses, Bounds known, Budget budget) {
    long count = known.pressCount();
    int nullity = kernel.nullity();
    if (nullity == 0 || count == 0) {
      return new Bounds(count, count);
    }
    if (budget.isSpent() || nullity > 24 || (long) presses.words().length << nullity > 1L << 30) {
      return known;
    }
    GrayWalk found = walk;
    if (found == null) {
      long[][] patterns = new long[nullity][];
      for (int i = 0; i < nullity; i++) {
        BitMatrix pattern = new BitMatrix(kernel.rows(), kernel.columns());
        kernel.addTo(pattern, new long[] {1L << i});
        patterns[i] = pattern.words();
      }
      found = new GrayWalk(patterns);
      walk = found;
    }
    long least = found.minimize(presses.words());
    return new Bounds(least, least);
  }
}
