package lightsout.learn;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Random;
import java.util.Set;
import lightsout.Board;
import lightsout.Goal;
import lightsout.Rules;
import lightsout.Samples;
import lightsout.Solved;
import lightsout.Solver;
import org.junit.jupiter.api.Test;

class AnalysisTest {
  private static void assertAgreesWithBruteForce(Rules rules, Goal goal) {
    Solver solver = Solver.of(rules);
    Analysis facts = Analysis.of(solver, goal);
    Set<Board> solvable = BruteForce.depths(rules, goal).keySet();
    assertThat(facts.solvableOneIn().intValueExact() * solvable.size())
        .as("%s, goal %s", rules, goal)
        .isEqualTo(BruteForce.boards(rules).size());
    Solved any = (Solved) solver.solve(solvable.iterator().next(), goal);
    assertThat(facts.solutionsPerBoard())
        .as("%s, goal %s", rules, goal)
        .isEqualTo(any.solutionCount());
  }

  @Test
  void theFiguresFollowTheGoal() {
    Random random = new Random(11);
    for (int round = 0; round < 140; round++) {
      int states = new int[] {2, 2, 3, 4, 6, 8, 12}[round % 7];
      Rules rules = Samples.rules(states, BruteForce.tiles(states), random);
      assertAgreesWithBruteForce(rules, Samples.goal(rules, random));
    }
  }

  @Test
  void classicRulesReachBothEndingsOfSame() {
    for (int columns = 1; columns <= 5; columns++) {
      assertAgreesWithBruteForce(Rules.grid(1, columns), Goal.SAME);
      assertAgreesWithBruteForce(Rules.grid(2, columns), Goal.SAME);
    }
  }
}
