package lightsout.internal.search;

/**
 * A set of choices that nearly every question misses. A sparse bitmap of their low bits answers
 * those from the cache, and a hash table settles the rest.
 */
final class Filter {
  /** Up to this size, a quarter of a megabyte, a bitmap is made sparser than it need be. */
  private static final int CACHED_BITS = 21;

  private final long[] bitmap;
  private final long[] table;

  Filter(long[] choices, int count) {
    int size = Bits.log2(count);
    bitmap = new long[1 << (Math.max(size + 6, Math.min(size + 10, CACHED_BITS)) - 6)];
    table = new long[2 << size];
    for (int i = 0; i < count; i++) {
      long choice = choices[i];
      bitmap[(int) (choice >>> 6) & (bitmap.length - 1)] |= 1L << choice;
      table[Bits.slotOf(~choice, table)] = ~choice;
    }
  }

  /** The first index from {@code from} whose key, plus the offset, is in the set; or {@code to}. */
  int next(long[] keys, int from, int to, long offset) {
    long[] bits = bitmap;
    int mask = bits.length - 1;
    for (int i = from; i < to; i++) {
      long choice = keys[i] ^ offset;
      if ((bits[(int) (choice >>> 6) & mask] >>> choice & 1) != 0
          && table[Bits.slotOf(~choice, table)] != 0) {
        return i;
      }
    }
    return to;
  }
}
