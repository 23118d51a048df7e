package lightsout.learn;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Arithmetic modulo k, from 2 to 256, on rows that hold one unsigned byte a number. */
record Modulus(int k) {
  static int at(byte[] row, int index) {
    return row[index] & 0xff;
  }

  static int[] numbers(byte[] row, int from, int to) {
    int[] numbers = new int[to - from];
    Arrays.setAll(numbers, i -> at(row, from + i));
    return numbers;
  }

  /** The index of the first number that is not 0, or the row's length. */
  static int leading(byte[] row) {
    int index = 0;
    while (index < row.length && row[index] == 0) {
      index++;
    }
    return index;
  }

  byte reduce(int value) {
    return (byte) ((value % k + k) % k);
  }

  /** A new row: {@code row + factor * other}. The factor may be negative. */
  byte[] plus(byte[] row, int factor, byte[] other) {
    byte[] sum = row.clone();
    if (k == 2) {
      for (int i = 0; i < sum.length; i++) {
        sum[i] = (byte) (sum[i] ^ (other[i] & factor));
      }
      return sum;
    }
    int times = reduce(factor) & 0xff;
    for (int i = 0; i < sum.length; i++) {
      if (other[i] != 0) {
        sum[i] = (byte) ((at(sum, i) + times * at(other, i)) % k);
      }
    }
    return sum;
  }

  byte[] times(int factor, byte[] row) {
    return plus(new byte[row.length], factor, row);
  }

  boolean isUnit(int value) {
    return gcd(k, value) == 1;
  }

  /** The unit that takes a value to its gcd with k: the inverse, if the value has one. */
  int normaliser(int value) {
    int unit = 1;
    while (!isUnit(unit) || unit * value % k != gcd(k, value)) {
      unit++;
    }
    return unit;
  }

  static int gcd(int a, int b) {
    return b == 0 ? a : gcd(b, a % b);
  }

  boolean isPrime() {
    for (int factor = 2; factor < k; factor++) {
      if (k % factor == 0) {
        return false;
      }
    }
    return true;
  }

  /** The powers of different primes whose product is k. */
  List<Modulus> primePowers() {
    List<Modulus> powers = new ArrayList<>();
    for (int prime = 2, rest = k; rest > 1; prime++) {
      int power = 1;
      for (; rest % prime == 0; rest /= prime) {
        power *= prime;
      }
      if (power > 1) {
        powers.add(new Modulus(power));
      }
    }
    return powers;
  }
}
