package lightsout.internal.search;

/** Arithmetic modulo the number of states. */
final class Residues {
  private Residues() {}

  static int gcd(int a, int b) {
    while (b != 0) {
      int rest = a % b;
      a = b;
      b = rest;
    }
    return a;
  }

  /** A unit that turns a value, which is not zero, into its greatest common divisor with K. */
  static int normalizer(int value, int modulus) {
    int divisor = gcd(value, modulus);
    int unit = 1;
    while (unit * value % modulus != divisor || gcd(unit, modulus) != 1) {
      unit++;
    }
    return unit;
  }
}
