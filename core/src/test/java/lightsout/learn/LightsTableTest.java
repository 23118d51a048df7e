package lightsout.learn;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import lightsout.BadInputException;
import lightsout.Board;
import lightsout.Game;
import lightsout.Goal;
import lightsout.Puzzle;
import lightsout.Rules;
import lightsout.Samples;
import lightsout.Solver;
import lightsout.Verifier;
import org.junit.jupiter.api.Test;

class LightsTableTest {
  private static boolean solves(LightsTable table, Puzzle start) {
    Puzzle puzzle = start;
    int states = start.rules().states();
    for (int light = 0; light < start.board().size(); light++) {
      int past = start.board().get(light) - start.goal().stateOf(light).orElse(0);
      for (int i = 0; i < Math.floorMod(past, states); i++) {
        puzzle = puzzle.press(table.entries().get(light).presses().indexes().toArray());
      }
    }
    return puzzle.isSolved();
  }

  @Test
  void exactlyFiveLightsOfFiveByFiveSwitchAlone() {
    List<LightsTable.Entry> entries =
        LightsTable.of(Solver.of(Rules.grid(5, 5)), Goal.OFF).entries();
    assertThat(IntStream.range(0, 25).filter(light -> entries.get(light).isAlone()))
        .containsExactly(6, 8, 12, 16, 18);
  }

  @Test
  void theWrongLightsEntriesSolveEverySolvableBoard() {
    Random random = new Random(5);
    for (int round = 0; round < 150; round++) {
      int states = new int[] {2, 2, 3, 5, 6}[round % 5];
      Rules rules = Samples.rules(states, BruteForce.tiles(states), random);
      Goal goal = Samples.goal(rules, random);
      LightsTable table = LightsTable.of(Solver.of(rules), goal);
      for (Board board : BruteForce.depths(rules, goal).keySet()) {
        assertThat(solves(table, Puzzle.of(rules, board, goal))).as("%s %s", rules, goal).isTrue();
      }
      for (int light = 0; light < rules.lightCount(); light++) {
        Puzzle single =
            Puzzle.of(rules, rules.layout().boardBuilder().set(light, 1).build(), Goal.OFF);
        LightsTable.Entry entry = table.entries().get(light);
        assertThat(entry.isAlone())
            .isEqualTo(!rules.isHole(light) && Verifier.solves(single, entry.presses()));
      }
    }
  }

  @Test
  void fourStatesHaveATableUnlessNoneCanExist() {
    Rules arrows = Game.named("arrow-medium").rules();
    Puzzle puzzle = Puzzle.of(arrows, Samples.solvable(arrows, new Random(6)), Goal.OFF);
    assertThat(solves(LightsTable.of(Solver.of(arrows), Goal.OFF), puzzle)).isTrue();
    Solver stepsTwice = Solver.of(Rules.wiring(1, new int[][] {{0, 0}}).withStates(4));
    assertThatThrownBy(() -> LightsTable.of(stepsTwice, Goal.OFF))
        .isInstanceOf(BadInputException.class)
        .hasMessageContaining("no table");
  }
}
