package lightsout.internal.search.classic;

import static lightsout.internal.search.Enumeration.allOn;
import static lightsout.internal.search.Enumeration.counts;
import static lightsout.internal.search.Enumeration.scrambled;
import static lightsout.internal.search.Enumeration.solve;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.Map;
import java.util.Random;
import lightsout.Board;
import lightsout.Effort;
import lightsout.Goal;
import lightsout.Machine;
import lightsout.Published;
import lightsout.Rules;
import lightsout.Samples;
import lightsout.Solved;
import lightsout.Solver;
import lightsout.internal.search.Enumeration;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ClassicSearchTest {
  private static final Map<Integer, Long> ALL_ON = Published.table("all-on-fewest");

  @ParameterizedTest
  @ValueSource(ints = {4, 5, 9, 11, 16, 17, 19, 23, 30, 32, 33, 35, 39, 47, 59, 61, 62, 64, 65, 67})
  void provesPublishedMinimaOfAllOnBoards(int side) {
    assertProvesAllOn(side, Effort.UNLIMITED);
  }

  @Test
  @Tag("long")
  void provesEveryPublishedMinimumWithinTheDefaultLimit() {
    assertThat(ALL_ON).hasSize(78);
    ALL_ON.keySet().forEach(side -> assertProvesAllOn(side, Effort.DEFAULT));
  }

  private static void assertProvesAllOn(int side, Effort effort) {
    Solved solved = solve(Solver.of(Rules.grid(side, side)), allOn(side, side), effort);
    assertThat(solved.isMinimal()).as("side %d", side).isTrue();
    assertThat(solved.pressCount()).as("side %d", side).isEqualTo(ALL_ON.get(side));
  }

  @Test
  void rectanglesAgreeWithEnumeration() {
    assertThat(compareRectangles(48, 1 << 22)).isGreaterThan(400);
  }

  @Test
  @Tag("long")
  void moreRectanglesAgreeWithEnumeration() {
    assertThat(compareRectangles(100, 1 << 26)).isGreaterThan(2000);
  }

  /** Takes the exact search even where a walk would do, and so meets classes of every rank. */
  private static int compareRectangles(int longest, long mostSteps) {
    Random random = new Random(1);
    int compared = 0;
    for (int rows = 1; rows <= longest; rows++) {
      for (int columns = 1; columns <= longest; columns++) {
        Solver solver = Solver.of(Rules.grid(rows, columns));
        long nullity = solver.nullity().orElseThrow();
        if (nullity > 0 && rows * columns * Math.pow(2, (int) nullity) <= mostSteps) {
          Board board = compared++ % 4 == 0 ? allOn(rows, columns) : sample(solver, random);
          int[] best = Enumeration.best(solver, board);
          assertThat(counts(solve(solver, board, Effort.UNLIMITED).presses())).isEqualTo(best);
          assertThat(new Folding(solver, board).best()).as("%dx%d", rows, columns).isEqualTo(best);
        }
      }
    }
    return compared;
  }

  /** Short solutions tie more often than those of a random board. */
  private static Board sample(Solver solver, Random random) {
    Rules rules = solver.rules();
    return random.nextBoolean()
        ? Samples.solvable(rules, random)
        : scrambled(rules, (int) (rules.buttonCount() * 2 / 5), random);
  }

  @ParameterizedTest
  @CsvSource({
    "19, 19",
    "14, 29",
    "23, 11",
    "2, 70001",
    "70001, 2",
    "3, 100007",
    "100007, 3",
    "40004, 4",
    "10004, 34",
    "24, 20004",
    "9004, 64",
    "2999, 5",
    "1004, 1004",
    "604, 1029",
    "1, 300002"
  })
  void largerAndFoldedBoardsAgreeWithEnumeration(int rows, int columns) {
    Solver solver = Solver.of(Rules.grid(rows, columns));
    assertThat(solver.nullity().orElseThrow()).isBetween(1L, 16L);
    for (Board board : new Board[] {allOn(rows, columns), sample(solver, new Random(rows))}) {
      Solved solved = solve(solver, board, Effort.UNLIMITED);
      assertThat(solved.isMinimal()).isTrue();
      assertThat(Arrays.equals(counts(solved.presses()), Enumeration.best(solver, board))).isTrue();
    }
  }

  @Test
  void aHugeBoardOfSmallNullityCostsAFewPasses() {
    int side = 4_979;
    Solver solver = Solver.of(Rules.grid(side, side));
    assertThat(solver.nullity().orElseThrow()).isBetween(20L, 40L);
    long passes = 20L * side * side / 64;
    Board board = allOn(side, side);
    assertThat(solver.solve(board, Goal.OFF, Effort.UNLIMITED.withSteps(passes)))
        .isInstanceOfSatisfying(Solved.class, solved -> assertThat(solved.isMinimal()).isTrue());
  }

  @ParameterizedTest
  @ValueSource(ints = {39, 61, 65})
  void theAnswerDependsOnNeitherThreadsNorMemory(int side) {
    Rules rules = Rules.grid(side, side);
    for (Board board : new Board[] {allOn(side, side), Samples.solvable(rules, new Random(side))}) {
      Solved alone =
          solve(Solver.of(rules, Machine.singleThreaded(1L << 30)), board, Effort.UNLIMITED);
      Machine[] machines = {
        Machine.current().withThreads(3),
        Machine.singleThreaded(16 << 20),
        Machine.current().withThreads(4, tasks -> tasks.forEach(Runnable::run))
      };
      for (Machine machine : machines) {
        Solved solved = solve(Solver.of(rules, machine), board, Effort.UNLIMITED);
        assertThat(solved.isMinimal()).isTrue();
        assertThat(solved.presses()).isEqualTo(alone.presses());
      }
    }
  }

  @Test
  void findsTheFewPressesThatScrambledABoardOfNullity80() {
    Rules rules = Rules.grid(123, 123);
    Board board = scrambled(rules, 300, new Random(123));
    Solver solver = Solver.of(rules);
    assertThat(solve(solver, board, Effort.ANY).pressCount()).isGreaterThan(6000);
    Solved solved = solve(solver, board, Effort.UNLIMITED.withSteps(1L << 30));
    assertThat(solved.pressCount()).isLessThanOrEqualTo(300);
    assertThat(solved.isMinimal()).isTrue();
  }

  @Test
  void findsThemFromTheTopRowsWhenThePatternsAreTooLargeToHold() {
    Rules rules = Rules.grid(639, 639);
    Solver solver = Solver.of(rules, Machine.singleThreaded(32 << 20));
    Board board = scrambled(rules, 1000, new Random(639));
    assertThat(solve(solver, board, Effort.ANY).pressCount()).isGreaterThan(10_000);
    Solved solved = solve(solver, board, Effort.UNLIMITED.withSteps(1L << 28));
    assertThat(solved.pressCount()).isEqualTo(1000);
  }

  /** The 94 patterns of 719×719 repeat those of 239×239, so each tile has nine images. */
  @Test
  void foldingBoundsABoardThatIsOutOfReach() {
    Rules rules = Rules.grid(719, 719);
    Board board = scrambled(rules, 40_000, new Random(719));
    Solved solved = solve(Solver.of(rules), board, Effort.UNLIMITED.withSteps(1 << 22));
    assertThat(solved.lowerBound()).isBetween(38_000L, 40_000L);
  }

  @Test
  @Tag("long")
  void givesUpWhereAProofIsHopelessEvenWithNoLimit() {
    Rules rules = Rules.grid(159, 159);
    Board board = Samples.solvable(rules, new Random(159));
    Solver solver = Solver.of(rules);
    Solved solved = solve(solver, board, Effort.UNLIMITED);
    assertThat(solved.isMinimal()).isFalse();
    assertThat(solved.pressCount()).isLessThan(solve(solver, board, Effort.ANY).pressCount() - 200);
  }
}
