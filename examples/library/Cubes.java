package library;

import java.util.List;
import lightsout.Board;
import lightsout.Goal;
import lightsout.LightsOut;
import lightsout.Puzzle;
import lightsout.Rules;
import lightsout.Solved;
import lightsout.Verifier;

/** Solves a custom wiring: hitting a cube turns it and those beside it, and all must agree. */
public class Cubes {
  public static void main(String[] args) {
    Rules rules =
        Rules.wiring(4, new int[][] {{0, 1}, {0, 1, 2}, {1, 2, 3}, {2, 3}})
            .withStates(4)
            .withNames(List.of("north", "east", "south", "west"));
    Puzzle puzzle = Puzzle.of(rules, Board.of(new int[] {0, 1, 2, 3}), Goal.SAME);
    if (LightsOut.solve(puzzle) instanceof Solved solved) {
      solved
          .presses()
          .indexes()
          .forEach(i -> System.out.println("hit " + rules.names().get((int) i)));
      System.out.println("the cubes end as " + Verifier.replay(puzzle, solved.presses()));
    }
  }
}
