package lightsout.internal.search.score;

/**
 * The inner loops of {@link WalshTransform}, in the shape that JDK 17 vectorises: one index for all
 * the arrays, few operations, and an outer loop in the same method. Compiled without that outer
 * loop, the same code stays scalar and takes six times as long.
 */
final class RowLoops {
  private RowLoops() {}

  /** Two levels of butterflies, on the four quarters of the rows from {@code first}. */
  static void butterflies(long[][] rows, int first, int quarter, int length) {
    for (int row = first; row < first + quarter; row++) {
      long[] a = rows[row];
      long[] b = rows[row + quarter];
      long[] c = rows[row + 2 * quarter];
      long[] d = rows[row + 3 * quarter];
      for (int i = 0; i < length; i++) {
        long p = a[i] + b[i];
        long q = a[i] - b[i];
        long r = c[i] + d[i];
        long s = c[i] - d[i];
        a[i] = p + r;
        b[i] = q + s;
        c[i] = p - r;
        d[i] = q - s;
      }
    }
  }

  /** Sets in the flags every bit that the last butterflies would set, for some of their rows. */
  static void flag(long[][] rows, int from, int to, long[] flags, int length) {
    int quarter = rows.length / 4;
    for (int row = from; row < to; row++) {
      long[] a = rows[row];
      long[] b = rows[row + quarter];
      long[] c = rows[row + 2 * quarter];
      long[] d = rows[row + 3 * quarter];
      for (int i = 0; i < length; i++) {
        long p = a[i] + b[i];
        long q = a[i] - b[i];
        long r = c[i] + d[i];
        long s = c[i] - d[i];
        flags[i] |= (p + r) | (q + s) | (p - r) | (q - s);
      }
    }
  }

  /**
   * Fills a row with a sum, and adds each term's change to the words that it selects. The terms are
   * an even number, and at least two.
   */
  static void fill(
      long[] row, int length, long sum, long[][] selected, long[] changes, int from, int to) {
    for (int term = from; term < to; term += 2) {
      long[] a = selected[term];
      long[] b = selected[term + 1];
      long x = changes[term];
      long y = changes[term + 1];
      if (term == from) {
        for (int i = 0; i < length; i++) {
          row[i] = sum + (a[i] & x) + (b[i] & y);
        }
      } else {
        for (int i = 0; i < length; i++) {
          row[i] += (a[i] & x) + (b[i] & y);
        }
      }
    }
  }
}
