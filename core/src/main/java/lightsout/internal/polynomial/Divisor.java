package lightsout.internal.polynomial;

import java.util.Arrays;

/** Divides by one polynomial, which is not zero. Safe to share between threads. */
public final class Divisor {
  /** Quotients below this degree are found a term at a time. */
  private static final int SHORT_QUOTIENT = 128;

  /** Divisors below this degree go a word of quotient at a time. */
  private static final int SHORT_DIVISOR = 96;

  /** The dividend is {@code quotient} times the divisor, plus {@code remainder}. */
  public record Division(Polynomial quotient, Polynomial remainder) {}

  private final Polynomial divisor;
  private final int degree;

  /** The leading terms of 1 / divisor, as many as have been needed. */
  private volatile Polynomial reciprocal = Polynomial.ONE;

  public Divisor(Polynomial divisor) {
    this.divisor = divisor;
    this.degree = divisor.degree();
  }

  public Polynomial polynomial() {
    return divisor;
  }

  public Polynomial remainder(Polynomial dividend) {
    return dividend.degree() < degree ? dividend : divide(dividend).remainder();
  }

  public Division divide(Polynomial dividend) {
    int excess = dividend.degree() - degree;
    if (excess < 0) {
      return new Division(Polynomial.ZERO, dividend);
    }
    if (degree == 0) {
      return new Division(dividend, Polynomial.ZERO);
    }
    if (excess < SHORT_QUOTIENT) {
      return byTerms(dividend, excess);
    }
    return degree < SHORT_DIVISOR ? byWords(dividend) : byBlocks(dividend, excess);
  }

  /** Long division, as at school. */
  private Division byTerms(Polynomial dividend, int excess) {
    long[] rest = dividend.words.clone();
    long[] quotient = new long[excess / 64 + 1];
    for (int power = excess; power >= 0; power--) {
      if ((rest[(power + degree) >>> 6] >>> (power + degree) & 1) != 0) {
        Polynomial.addShifted(rest, divisor.words, divisor.words.length, power);
        quotient[power >>> 6] |= 1L << power;
      }
    }
    return new Division(Polynomial.of(quotient), Polynomial.of(rest));
  }

  /**
   * Over GF(2), f(x)^64 = f(x^64), whose terms are whole words apart. So multiply above and below
   * by f^63 = f(x) f(x²) … f(x³²), and do the long division on words.
   */
  private Division byWords(Polynomial dividend) {
    int length = dividend.words.length;
    long[] rest = dividend.words;
    for (int spacing = 1; spacing < 64; spacing *= 2) {
      long[] product = new long[rest.length + degree * spacing / 64 + 1];
      for (int power = 0; power <= degree; power++) {
        if (divisor.coefficient(power)) {
          Polynomial.addShifted(product, rest, rest.length, power * spacing);
        }
      }
      rest = product;
    }
    int[] drops = lowerTerms();
    for (int at = rest.length - 1; at >= degree; at--) {
      for (int drop : drops) {
        rest[at - drop] ^= rest[at];
      }
    }
    Polynomial quotient = Polynomial.of(rest).slice(64 * degree, 64 * length);
    Polynomial lowProduct = quotient.slice(0, degree).times(divisor);
    return new Division(quotient, lowProduct.plus(dividend.slice(0, degree)).slice(0, degree));
  }

  /** How far each of the divisor's other terms is below its leading one. */
  private int[] lowerTerms() {
    int[] drops = new int[degree];
    int count = 0;
    for (int power = 0; power < degree; power++) {
      if (divisor.coefficient(power)) {
        drops[count++] = degree - power;
      }
    }
    return Arrays.copyOf(drops, count);
  }

  /** Barrett's method: multiply by the reciprocal, a divisor's length of quotient at a time. */
  private Division byBlocks(Polynomial dividend, int excess) {
    int block = Math.min(excess + 1, degree);
    Polynomial inverse = reciprocal(block - 1);
    long[] quotient = new long[excess / 64 + 1];
    int from = excess + 1;
    Polynomial rest = dividend.shiftedDown(from);
    while (from > 0) {
      int count = Math.min(block, from);
      from -= count;
      Polynomial part = rest.shiftedUp(count).plus(dividend.slice(from, count));
      Polynomial digits = part.shiftedDown(degree).times(inverse).shiftedDown(block - 1);
      Polynomial.addShifted(quotient, digits.words, digits.words.length, from);
      rest = part.plus(digits.times(divisor));
    }
    return new Division(Polynomial.of(quotient), rest);
  }

  /** The quotient of x^(degree + k) by the divisor. Newton's step over GF(2) is y ← y² f. */
  private Polynomial reciprocal(int k) {
    Polynomial known = reciprocal;
    if (known.degree() >= k) {
      return known.shiftedDown(known.degree() - k);
    }
    Polynomial top = divisor.shiftedDown(Math.max(0, degree - k));
    Polynomial product = reciprocal(k / 2).squared().times(top);
    Polynomial longer = product.shiftedDown(product.degree() - k);
    reciprocal = longer;
    return longer;
  }
}
