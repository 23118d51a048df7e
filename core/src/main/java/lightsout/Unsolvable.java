package lightsout;

import java.util.List;
import java.util.function.IntFunction;

/** No presses reach the goal, and here is why. */
public final class Unsolvable implements Outcome {
  private final Witness witness;
  private final IntFunction<List<Repair>> repairs;

  Unsolvable(Witness witness, IntFunction<List<Repair>> repairs) {
    this.witness = witness;
    this.repairs = repairs;
  }

  /** {@return the proof} */
  public Witness witness() {
    return witness;
  }

  /**
   * {@return the changes to a single light that make the puzzle solvable, by light and then by
   * state} The usual cause of an unsolvable board is one light copied wrongly. They are found when
   * asked for, at the cost of up to a few dozen passes over the board.
   *
   * @param limit the most to return
   */
  public List<Repair> repairs(int limit) {
    return limit <= 0 ? List.of() : List.copyOf(repairs.apply(limit));
  }

  @Override
  public String toString() {
    return "unsolvable; witness " + witness;
  }
}
