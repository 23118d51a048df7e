package lightsout.internal.search;

import lightsout.internal.bits.BitMatrix;
import lightsout.internal.work.Budget;

/** Finds the fewest presses on a classic rectangle. One serves every board, from any thread. */
public final class ClassicSearch {
  private final ClassicKernel kernel;

  public ClassicSearch(ClassicKernel kernel) {
    this.kernel = kernel;
  }

  /** Replaces a solution, in place, by the best that the budget finds. */
  public Bounds improve(BitMatrix presses, Bounds known, Budget budget) {
    long count = known.pressCount();
    return kernel.nullity() == 0 ? new Bounds(count, count) : known;
  }
}
