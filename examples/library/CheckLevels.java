package library;

import java.util.List;
import lightsout.Effort;
import lightsout.Outcome;
import lightsout.Puzzle;
import lightsout.Repair;
import lightsout.Rules;
import lightsout.Solved;
import lightsout.Solver;
import lightsout.Unsolvable;

/** Checks a level pack: prints each level's par, or which lights might have been mistyped. */
public class CheckLevels {
  public static void main(String[] args) {
    List<String> pack =
        List.of(
            "00000/00000/10101/00000/00000",
            "10101/10101/00000/10101/10101",
            "01010/11011/11011/11011/01011");
    Solver solver = Solver.of(Rules.grid(5, 5));
    for (String level : pack) {
      Outcome outcome = solver.solve(Puzzle.parse(level), Effort.UNLIMITED);
      if (outcome instanceof Solved solved) {
        System.out.println(level + " par " + solved.pressCount());
      } else if (outcome instanceof Unsolvable unsolvable) {
        List<Long> suspects = unsolvable.repairs(10).stream().map(Repair::light).toList();
        System.out.println(level + " is unsolvable; check lights " + suspects);
      }
    }
  }
}
