package lightsout.internal.linear;

import java.util.ArrayList;
import java.util.List;

/** The integers modulo a power of a prime, up to 256. */
final class Ring {
  final int prime;
  final int modulus;
  private final int[] inverses;

  private Ring(int prime, int modulus) {
    this.prime = prime;
    this.modulus = modulus;
    inverses = new int[modulus];
    for (int a = 1; a < modulus; a++) {
      for (int b = 1; a % prime != 0 && inverses[a] == 0; b++) {
        inverses[a] = a * b % modulus == 1 ? b : 0;
      }
    }
  }

  /** One ring for each prime that divides the modulus. */
  static List<Ring> factorsOf(int modulus) {
    List<Ring> rings = new ArrayList<>();
    for (int prime = 2, rest = modulus; rest > 1; prime++) {
      int power = 1;
      for (; rest % prime == 0; rest /= prime) {
        power *= prime;
      }
      if (power > 1) {
        rings.add(new Ring(prime, power));
      }
    }
    return rings;
  }

  /** From 0 to the modulus less 1, for any value. */
  int reduce(long value) {
    if (prime == 2) {
      return (int) value & (modulus - 1);
    }
    int rest = (int) (value % modulus);
    return rest < 0 ? rest + modulus : rest;
  }

  boolean isUnit(int value) {
    return inverse(value) != 0;
  }

  /** The inverse of a unit; 0 for anything else. */
  int inverse(int value) {
    return inverses[reduce(value)];
  }

  /** The largest power of the prime that divides a value that is not 0. */
  int primePart(int value) {
    int power = 1;
    while (value % (power * prime) == 0) {
      power *= prime;
    }
    return power;
  }

  Vector vector(int length) {
    return modulus == 2 ? new Vector.Bits(length) : new Vector.Residues(length, modulus);
  }

  /** About how many machine words a vector takes. */
  double words(double length) {
    return 1 + length / (modulus == 2 ? 64 : 2);
  }
}
