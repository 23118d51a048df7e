package lightsout.internal.search;

/** Vectors over GF(2), packed 64 to a word from the lowest bit. */
final class Bits {
  private Bits() {}

  static boolean get(long[] bits, int index) {
    return (bits[index >>> 6] >>> index & 1) != 0;
  }

  static void flip(long[] bits, int index) {
    bits[index >>> 6] ^= 1L << index;
  }

  static void xor(long[] target, long[] source) {
    for (int i = 0; i < target.length; i++) {
      target[i] ^= source[i];
    }
  }

  static long weight(long[] bits) {
    long weight = 0;
    for (long word : bits) {
      weight += Long.bitCount(word);
    }
    return weight;
  }

  /** The tie-break: whether {@code a} has the zero at the first bit where the two differ. */
  static boolean precedes(long[] a, long[] b) {
    for (int i = 0; i < a.length; i++) {
      if (a[i] != b[i]) {
        return precedes(a[i], b[i]);
      }
    }
    return false;
  }

  static boolean precedes(long a, long b) {
    return (Long.lowestOneBit(a ^ b) & b) != 0;
  }
}
