package lightsout.internal.polynomial;

/** A linear map from 64 bits to 64 bits, applied by one lookup for each byte. Immutable. */
public final class WordMap {
  private final long[] table = new long[8 * 256];

  /** Entry i of {@code images} is what bit i alone maps to. */
  public WordMap(long[] images) {
    for (int bit = 0; bit < 64; bit++) {
      int start = bit / 8 * 256;
      int filled = 1 << (bit % 8);
      for (int i = start; i < start + filled; i++) {
        table[i + filled] = table[i] ^ images[bit];
      }
    }
  }

  public long apply(long word) {
    long image = 0;
    for (int k = 0; k < 8; k++) {
      image ^= table[k * 256 + ((int) (word >>> (8 * k)) & 255)];
    }
    return image;
  }
}
