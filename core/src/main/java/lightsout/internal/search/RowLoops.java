package lightsout.internal.search;

/** The inner loops of the transform. */
final class RowLoops {
  private RowLoops() {}

  static void butterfly(long[][] rows, int first, int gap, int length) {
    long[] a = rows[first];
    long[] b = rows[first + gap];
    long[] c = rows[first + 2 * gap];
    long[] d = rows[first + 3 * gap];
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

  static void flag(long[][] rows, int first, int gap, long[] flags, int length) {
    long[] a = rows[first];
    long[] b = rows[first + gap];
    long[] c = rows[first + 2 * gap];
    long[] d = rows[first + 3 * gap];
    for (int i = 0; i < length; i++) {
      long p = a[i] + b[i];
      long q = a[i] - b[i];
      long r = c[i] + d[i];
      long s = c[i] - d[i];
      flags[i] |= (p + r) | (q + s) | (p - r) | (q - s);
    }
  }

  static void set(long[] row, int length, long sum, long[] a, long x) {
    for (int i = 0; i < length; i++) {
      row[i] = sum + (a[i] & x);
    }
  }

  static void set(long[] row, int length, long sum, long[] a, long x, long[] b, long y) {
    for (int i = 0; i < length; i++) {
      row[i] = sum + (a[i] & x) + (b[i] & y);
    }
  }

  static void set(
      long[] row, int length, long sum, long[] a, long x, long[] b, long y, long[] c, long z) {
    for (int i = 0; i < length; i++) {
      row[i] = sum + (a[i] & x) + (b[i] & y) + (c[i] & z);
    }
  }

  static void add(
      long[] row,
      int length,
      long[] a,
      long x,
      long[] b,
      long y,
      long[] c,
      long z,
      long[] d,
      long w) {
    for (int i = 0; i < length; i++) {
      row[i] += (a[i] & x) + (b[i] & y) + (c[i] & z) + (d[i] & w);
    }
  }
}
