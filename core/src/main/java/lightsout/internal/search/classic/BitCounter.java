package lightsout.internal.search.classic;

import java.util.Arrays;

/**
 * Counts how often each bit is set in many rows of words. Every eighth bit of a word is added at
 * once, a byte each, and the bytes are emptied before they overflow.
 */
final class BitCounter {
  private static final long BYTE_ONES = 0x0101010101010101L;

  private final long[] row;
  private final long[][] bytes;
  private final long[] counts;
  private int pending;

  BitCounter(int words) {
    row = new long[words];
    bytes = new long[8][words];
    counts = new long[64 * words];
  }

  /** Adds the words from {@code from} to {@code to - 1}, cut into rows of the counter's length. */
  void add(long[] source, int from, int to) {
    for (int length; from < to; from += length) {
      length = Math.min(row.length, to - from);
      System.arraycopy(source, from, row, 0, length);
      for (int shift = 0; shift < 8; shift += 2) {
        addTwo(row, length, shift, bytes[shift], bytes[shift + 1]);
      }
      if (++pending == 255) {
        flush();
      }
    }
  }

  private static void addTwo(long[] row, int length, int shift, long[] even, long[] odd) {
    for (int i = 0; i < length; i++) {
      long word = row[i] >>> shift;
      even[i] += word & BYTE_ONES;
      odd[i] += (word >>> 1) & BYTE_ONES;
    }
  }

  /** The counter's own array of counts, by bit. */
  long[] counts() {
    flush();
    return counts;
  }

  void clear() {
    Arrays.fill(counts(), 0);
  }

  private void flush() {
    for (int shift = 0; shift < 8 && pending > 0; shift++) {
      for (int word = 0; word < row.length; word++) {
        for (int bit = 0; bit < 64; bit += 8) {
          counts[64 * word + bit + shift] += (bytes[shift][word] >>> bit) & 0xff;
        }
      }
      Arrays.fill(bytes[shift], 0);
    }
    pending = 0;
  }
}
