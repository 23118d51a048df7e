package lightsout.internal.classic;

import lightsout.internal.bits.BitMatrix;
import lightsout.internal.polynomial.Polynomial;

/**
 * Converts between a row r and the polynomial Σ rⱼ·Fⱼ(x), in n log n bit operations.
 *
 * <p>For m a power of two, Fₘ₊ⱼ = x^m·Fⱼ + Fₘ₋ⱼ₋₂. So folding the upper half of each block of 2m
 * bits back onto its lower half leaves two halves to convert alone. A fold is its own inverse, so
 * the same folds in the other order convert back.
 */
final class RowBasis {
  /** Entry k has the lower half of every block of 2·2^k bits. */
  private static final long[] LOWER_HALVES = {
    0x5555555555555555L, 0x3333333333333333L, 0x0f0f0f0f0f0f0f0fL,
    0x00ff00ff00ff00ffL, 0x0000ffff0000ffffL, 0x00000000ffffffffL
  };

  private RowBasis() {}

  static Polynomial toPolynomial(long[] row, int columns) {
    long[] words = row.clone();
    for (int level = topLevel(columns); level > 0; level--) {
      fold(words, level);
    }
    return Polynomial.of(words);
  }

  /** The polynomial's degree must be below {@code columns}. */
  static long[] toRow(Polynomial polynomial, int columns) {
    long[] words = polynomial.toWords(BitMatrix.wordsFor(columns));
    for (int level = 1; level <= topLevel(columns); level++) {
      fold(words, level);
    }
    return words;
  }

  private static int topLevel(int columns) {
    return 31 - Integer.numberOfLeadingZeros(columns - 1);
  }

  /** With m = 2^level, adds bit m + j of each block to its bit m - j - 2. */
  private static void fold(long[] words, int level) {
    if (level < 6) {
      foldWithinWords(words, level);
      return;
    }
    int half = 1 << (level - 6);
    for (int middle = half; middle < words.length; middle += 2 * half) {
      int count = Math.min(half, words.length - middle);
      long carry = 0;
      for (int j = 0; j < count; j++) {
        long mirrored = Long.reverse(words[middle + j]);
        words[middle - 1 - j] ^= mirrored >>> 1 | carry;
        carry = mirrored << 63;
      }
      if (count < half) {
        words[middle - 1 - count] ^= carry;
      }
    }
  }

  private static void foldWithinWords(long[] words, int level) {
    long lower = LOWER_HALVES[level];
    for (int i = 0; i < words.length; i++) {
      long mirrored = words[i] >>> (1 << level) & lower;
      for (int k = 0; k < level; k++) {
        mirrored =
            (mirrored & LOWER_HALVES[k]) << (1 << k) | (mirrored >>> (1 << k) & LOWER_HALVES[k]);
      }
      words[i] ^= mirrored >>> 1 & lower;
    }
  }
}
