package library;

import java.time.Duration;
import java.util.OptionalLong;
import lightsout.Effort;
import lightsout.Game;
import lightsout.Puzzle;
import lightsout.Solved;
import lightsout.Solver;

/** Gives hints in a game, and plays them until the board is solved. */
public class Hint {
  private static final Effort ONE_FRAME = Effort.DEFAULT.withTimeLimit(Duration.ofMillis(16));

  /** A button that is part of a short solution; none if the puzzle is solved or unsolvable. */
  static OptionalLong hint(Solver solver, Puzzle puzzle) {
    return solver.solve(puzzle, ONE_FRAME) instanceof Solved solved
        ? solved.presses().indexes().findFirst()
        : OptionalLong.empty();
  }

  public static void main(String[] args) {
    Game game = Game.named("2000");
    Solver solver = Solver.of(game.rules());
    Puzzle puzzle = Puzzle.of(game.rules()).press(6, 18, 18);
    while (!puzzle.isSolved()) {
      long button = hint(solver, puzzle).orElseThrow();
      System.out.println(puzzle.board() + " press " + button);
      puzzle = puzzle.press(button);
    }
  }
}
