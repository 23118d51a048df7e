package lightsout.internal.search;

import java.util.List;
import lightsout.internal.work.Budget;

/** Finds the fewest presses under any rules. One serves every board, from any thread. */
public final class GeneralSearch {
  private final Kernel kernel;

  public GeneralSearch(Kernel kernel) {
    this.kernel = kernel;
  }

  /** Replaces a solution, an unsigned byte a button, in place by the best that the budget finds. */
  public Bounds improve(byte[] presses, Bounds known, Budget budget) {
    long count = known.pressCount();
    if (kernel.size() == 0 || count == 0) {
      return new Bounds(count, count);
    }
    double solutions = 1;
    for (int i = 0; i < kernel.size(); i++) {
      solutions *= kernel.order(i);
    }
    if (budget.isSpent() || solutions * presses.length > 1L << 31) {
      return known;
    }
    List<SparseVector> generators = kernel.generators(0, kernel.size());
    byte[] current = presses.clone();
    int[] digits = new int[generators.size()];
    for (int i = 0; i < digits.length; ) {
      generators.get(i).addTo(current, 1, kernel.modulus());
      digits[i] = (digits[i] + 1) % kernel.order(i);
      if (digits[i] == 0) {
        i++;
        continue;
      }
      i = 0;
      long weight = 0;
      int order = 0;
      for (int b = 0; b < current.length; b++) {
        weight += current[b] & 0xff;
        order = order != 0 ? order : (current[b] & 0xff) - (presses[b] & 0xff);
      }
      if (weight < count || (weight == count && order < 0)) {
        count = weight;
        System.arraycopy(current, 0, presses, 0, current.length);
      }
    }
    return new Bounds(count, count);
  }
}
