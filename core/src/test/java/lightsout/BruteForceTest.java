package lightsout;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Whole answers against those of trying every press grid. */
class BruteForceTest {
  @Test
  void everyClassicBoardOfUpToSixteenTiles() {
    for (int rows = 1; rows <= 16; rows++) {
      for (int columns = 1; rows * columns <= 16; columns++) {
        everyBoard(rows, columns);
      }
    }
  }

  /** Bit i of a number is tile i, so the tie goes to the number that is least when reversed. */
  private static void everyBoard(int rows, int columns) {
    int boards = 1 << (rows * columns);
    int[] effect = new int[boards];
    int[] best = new int[boards];
    int[] count = new int[boards];
    Comparator<Integer> better =
        Comparator.comparingInt(Integer::bitCount).thenComparingInt(p -> Integer.reverse(p) >>> 1);
    for (int presses = 0; presses < boards; presses++) {
      int tile = Integer.numberOfTrailingZeros(presses);
      int board = presses == 0 ? 0 : effect[presses & (presses - 1)] ^ plus(rows, columns, tile);
      effect[presses] = board;
      if (count[board]++ == 0 || better.compare(presses, best[board]) < 0) {
        best[board] = presses;
      }
    }
    Solver solver = Solver.of(Rules.grid(rows, columns));
    for (int bits = 0; bits < boards; bits++) {
      Board board = Samples.numbered(rows, columns, bits);
      Outcome outcome = solver.solve(board);
      boolean agrees =
          outcome instanceof Solved solved
              ? solved.presses().equals(Presses.of(Samples.numbered(rows, columns, best[bits])))
                  && solved.isMinimal()
                  && solved.solutionCount().intValueExact() == count[bits]
              : count[bits] == 0;
      if (!agrees || !Verifier.verifies(Puzzle.of(board), outcome)) {
        throw new AssertionError(board + " gave " + outcome);
      }
    }
  }

  private static int plus(int rows, int columns, int tile) {
    int lights = 0;
    for (int other = 0; other < rows * columns; other++) {
      int distance =
          Math.abs(other / columns - tile / columns) + Math.abs(other % columns - tile % columns);
      lights |= distance <= 1 ? 1 << other : 0;
    }
    return lights;
  }

  @ParameterizedTest
  @ValueSource(ints = {2, 3, 4, 5, 6, 8, 9, 12, 16, 27, 30, 256})
  void randomRulesAndGoals(int states) {
    Random random = new Random(states);
    int tiles = Math.max(2, (int) (Math.log(5000) / Math.log(states)));
    for (int round = 0; round < (states == 256 ? 12 : 150); round++) {
      Rules rules = Samples.rules(states, tiles, random);
      compare(rules, Samples.goal(rules, random), random);
    }
  }

  @Test
  void classicRulesWithEveryKindOfGoal() {
    Random random = new Random(1);
    for (int[] size :
        new int[][] {{1, 2}, {2, 3}, {3, 2}, {1, 5}, {3, 3}, {2, 5}, {5, 2}, {3, 4}}) {
      Rules rules = Rules.grid(size[0], size[1]);
      for (int round = 0; round < 15; round++) {
        compare(rules, Samples.goal(rules, random), random);
      }
    }
  }

  private static void compare(Rules rules, Goal goal, Random random) {
    EveryPressGrid oracle = new EveryPressGrid(rules, goal);
    Solver solver = Solver.of(rules);
    for (int i = 0; i < 4; i++) {
      Board board = i == 0 ? Samples.solvable(rules, random) : Samples.random(rules, random);
      Puzzle puzzle = Puzzle.of(rules, board, goal);
      List<int[]> expected = oracle.solutions(board);
      Outcome outcome = solver.solve(board, goal);
      assertThat(Verifier.verifies(puzzle, outcome)).as("%s", puzzle).isTrue();
      assertThat(outcome instanceof Unsolvable).as("%s", puzzle).isEqualTo(expected.isEmpty());
      if (outcome instanceof Unsolvable unsolvable) {
        List<Repair> repairs = oracle.repairs(board);
        assertThat(unsolvable.repairs(10_000)).as("%s", puzzle).isEqualTo(repairs);
        assertThat(unsolvable.repairs(2)).isEqualTo(repairs.stream().limit(2).toList());
      } else {
        compareSolutions(puzzle, (Solved) outcome, expected);
        Solved any = (Solved) solver.solve(board, goal, Effort.ANY);
        assertThat(Verifier.verifies(puzzle, any)).isTrue();
        assertThat(any.lowerBound()).isLessThanOrEqualTo(((Solved) outcome).pressCount());
      }
    }
  }

  private static void compareSolutions(Puzzle puzzle, Solved solved, List<int[]> expected) {
    int[] best =
        expected.stream().min(Comparator.comparingInt(p -> Arrays.stream(p).sum())).orElseThrow();
    assertThat(EveryPressGrid.values(solved.presses())).as("%s", puzzle).isEqualTo(best);
    assertThat(solved.isMinimal()).isTrue();
    assertThat(solved.solutionCount()).isEqualTo(expected.size());
    List<int[]> all = new ArrayList<>();
    solved.solutions().forEach(presses -> all.add(EveryPressGrid.values(presses)));
    assertThat(all.get(0)).isEqualTo(best);
    all.sort(Arrays::compare);
    assertThat(Arrays.deepEquals(all.toArray(), expected.toArray())).as("%s", puzzle).isTrue();
  }
}
