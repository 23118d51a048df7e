package lightsout;

import java.util.Arrays;
import java.util.Iterator;
import java.util.NoSuchElementException;
import java.util.function.IntUnaryOperator;

/**
 * Visits every solution once, in a modular Gray code: each is the last plus one generator of the
 * quiet patterns, namely that of the lowest digit of a counter that does not carry.
 */
final class SolutionWalk implements Iterator<Presses> {
  /** Makes the next solution. */
  interface Step {
    Presses add(Presses previous, int generator);
  }

  private final IntUnaryOperator order;
  private final Step step;
  private final int[] digits;
  private Presses current;
  private boolean started;

  SolutionWalk(Presses first, int generators, IntUnaryOperator order, Step step) {
    this.order = order;
    this.step = step;
    digits = new int[generators];
    current = first;
  }

  private int nextDigit() {
    int digit = 0;
    while (digit < digits.length && digits[digit] == order.applyAsInt(digit) - 1) {
      digit++;
    }
    return digit;
  }

  @Override
  public boolean hasNext() {
    return !started || nextDigit() < digits.length;
  }

  @Override
  public Presses next() {
    if (!hasNext()) {
      throw new NoSuchElementException();
    }
    if (started) {
      int digit = nextDigit();
      Arrays.fill(digits, 0, digit, 0);
      digits[digit]++;
      current = step.add(current, digit);
    }
    started = true;
    return current;
  }
}
