package lightsout;

import java.util.Optional;

/**
 * One-call solving. For many boards under the same rules, keep a {@link Solver}.
 *
 * <pre>{@code
 * if (LightsOut.solve(puzzle) instanceof Solved solved) {
 *   System.out.println(solved.presses());
 * }
 * }</pre>
 */
public final class LightsOut {
  private LightsOut() {}

  /**
   * {@return the fewest presses that {@link Effort#DEFAULT} finds, or the proof that there are
   * none}
   *
   * @param puzzle any puzzle
   * @throws LimitException if the puzzle needs more memory than the JVM has
   */
  public static Outcome solve(Puzzle puzzle) {
    return Solver.of(puzzle.rules()).solve(puzzle, Effort.DEFAULT);
  }

  /**
   * {@return the indexes to press to make a classic square board dark, ascending, or empty if it is
   * unsolvable} They are the fewest that {@link Effort#DEFAULT} finds; {@link #solve} also says
   * whether that is proved.
   *
   * @param lit which lights are lit, row by row; its length is a square number
   */
  public static Optional<int[]> pressesFor(boolean... lit) {
    return solve(Puzzle.of(Board.square(lit))) instanceof Solved solved
        ? Optional.of(solved.presses().indexes().mapToInt(index -> (int) index).toArray())
        : Optional.empty();
  }
}
