package lightsout.internal.linear;

import java.util.Arrays;

/**
 * A mutable vector over a {@link Ring}. Where two meet, both are of one ring, and the argument is
 * no longer than this one.
 */
sealed interface Vector {
  int get(int index);

  void set(int index, int value);

  void clear();

  /** Adds a reduced factor times another vector. */
  void add(int factor, Vector other);

  /** The dot product, not reduced. */
  long dot(Vector other);

  /** The first index from here on that does not hold 0, or -1. */
  int nextNonZero(int from);

  /** Makes this vector non-zero wherever the other is. */
  void cover(Vector other);

  Vector resized(int length);

  /** Modulo 2, packed 64 to a word. */
  final class Bits implements Vector {
    private final long[] words;

    Bits(int length) {
      words = new long[(length + 63) >>> 6];
    }

    private Bits(long[] words) {
      this.words = words;
    }

    @Override
    public int get(int index) {
      return (int) (words[index >>> 6] >>> index) & 1;
    }

    @Override
    public void set(int index, int value) {
      words[index >>> 6] = (words[index >>> 6] & ~(1L << index)) | (long) value << index;
    }

    @Override
    public void clear() {
      Arrays.fill(words, 0);
    }

    @Override
    public void add(int factor, Vector other) {
      if (factor != 0) {
        long[] source = ((Bits) other).words;
        for (int i = 0; i < source.length; i++) {
          words[i] ^= source[i];
        }
      }
    }

    @Override
    public long dot(Vector other) {
      long[] source = ((Bits) other).words;
      long sum = 0;
      for (int i = 0; i < source.length; i++) {
        sum ^= words[i] & source[i];
      }
      return Long.bitCount(sum);
    }

    @Override
    public int nextNonZero(int from) {
      for (int at = from >>> 6; at < words.length; at++) {
        long word = at == from >>> 6 ? words[at] & -1L << from : words[at];
        if (word != 0) {
          return 64 * at + Long.numberOfTrailingZeros(word);
        }
      }
      return -1;
    }

    @Override
    public void cover(Vector other) {
      long[] source = ((Bits) other).words;
      for (int i = 0; i < source.length; i++) {
        words[i] |= source[i];
      }
    }

    @Override
    public Vector resized(int length) {
      return new Bits(Arrays.copyOf(words, (length + 63) >>> 6));
    }
  }

  /** Any other modulus. An int each, since the JIT compiler vectorises the reduction only so. */
  final class Residues implements Vector {
    private final int[] values;
    private final int modulus;

    Residues(int length, int modulus) {
      this(new int[length], modulus);
    }

    private Residues(int[] values, int modulus) {
      this.values = values;
      this.modulus = modulus;
    }

    @Override
    public int get(int index) {
      return values[index];
    }

    @Override
    public void set(int index, int value) {
      values[index] = value;
    }

    @Override
    public void clear() {
      Arrays.fill(values, 0);
    }

    /** Divides by multiplying, which is exact since each sum is below modulus² ≤ 2^16. */
    @Override
    public void add(int factor, Vector other) {
      if (factor != 0) {
        int[] source = ((Residues) other).values;
        int reciprocal = ((1 << 24) + modulus - 1) / modulus;
        for (int i = 0; i < source.length; i++) {
          int sum = values[i] + factor * source[i];
          values[i] = sum - modulus * ((sum * reciprocal) >>> 24);
        }
      }
    }

    @Override
    public long dot(Vector other) {
      int[] source = ((Residues) other).values;
      long sum = 0;
      for (int i = 0; i < source.length; i++) {
        sum += (long) values[i] * source[i];
      }
      return sum;
    }

    @Override
    public int nextNonZero(int from) {
      for (int i = from; i < values.length; i++) {
        if (values[i] != 0) {
          return i;
        }
      }
      return -1;
    }

    @Override
    public void cover(Vector other) {
      int[] source = ((Residues) other).values;
      for (int i = 0; i < source.length; i++) {
        values[i] |= source[i];
      }
    }

    @Override
    public Vector resized(int length) {
      return new Residues(Arrays.copyOf(values, length), modulus);
    }
  }
}
