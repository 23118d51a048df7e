package lightsout.learn;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Predicate;
import lightsout.BadInputException;
import lightsout.Board;
import lightsout.Effort;
import lightsout.Goal;
import lightsout.LimitException;
import lightsout.Machine;
import lightsout.Rules;
import lightsout.Samples;
import lightsout.Solved;
import lightsout.Solver;
import lightsout.Verifier;
import org.junit.jupiter.api.Test;

class GeneratorTest {
  private static Generator classic(int side) {
    return Generator.of(Solver.of(Rules.grid(side, side)), Goal.OFF);
  }

  private static List<Board> boards(Generator generator, long seed, long count) {
    List<Board> boards = new ArrayList<>();
    for (Level level : generator.levels(seed, count)) {
      assertThat(
              level.presses().isPresent()
                  ? Verifier.solves(level.puzzle(), level.presses().orElseThrow())
                  : Verifier.provesUnsolvable(level.puzzle(), level.witness().orElseThrow()))
          .isTrue();
      boards.add(level.puzzle().board());
    }
    return boards;
  }

  @Test
  void makesExactlyTheBoardsThatExistAndRefusesOneMore() {
    Random random = new Random(8);
    for (int round = 0; round < 100; round++) {
      int states = new int[] {2, 2, 3, 4, 6}[round % 5];
      Rules rules = Samples.rules(states, BruteForce.tiles(states), random);
      Goal goal = Samples.goal(rules, random);
      Map<Board, Integer> depths = BruteForce.depths(rules, goal);
      Generator any = Generator.of(Solver.of(rules), goal);
      int n = 1 + random.nextInt(5);
      checkAll(any, rules, board -> depths.getOrDefault(board, 0) > 0);
      checkAll(any.unsolvable(), rules, board -> !depths.containsKey(board));
      checkAll(any.fewest(n), rules, board -> depths.getOrDefault(board, 0) == n);
      checkAll(any.atMost(n), rules, b -> depths.getOrDefault(b, 0) > 0 && depths.get(b) <= n);
    }
  }

  private static void checkAll(Generator generator, Rules rules, Predicate<Board> wanted) {
    List<Board> all = BruteForce.boards(rules).stream().filter(wanted).toList();
    if (!all.isEmpty()) {
      assertThat(boards(generator, 1, all.size()))
          .doesNotHaveDuplicates()
          .hasSameSizeAs(all)
          .allMatch(wanted);
    }
    assertThatThrownBy(() -> generator.levels(1, all.size() + 1L))
        .isInstanceOf(BadInputException.class);
  }

  @Test
  void solvableBoardsAreUniform() {
    Generator generator = Generator.of(Solver.of(Rules.grid(2, 3)), Goal.OFF);
    Map<Board, Integer> seen = new HashMap<>();
    for (int seed = 0; seed < 3000; seed++) {
      seen.merge(boards(generator, seed, 1).get(0), 1, Integer::sum);
    }
    double chiSquared = seen.values().stream().mapToDouble(n -> Math.pow(n - 200, 2) / 200).sum();
    assertThat(seen).hasSize(15);
    assertThat(chiSquared).as("the 0.1 percent point for 14 degrees of freedom").isLessThan(36.1);
  }

  @Test
  void findsTheRarestBoards() {
    Solver solver = Solver.of(Rules.grid(5, 5));
    for (Board board : boards(classic(5).fewest(15), 1, 30)) {
      assertThat(((Solved) solver.solve(board)).pressCount()).isEqualTo(15);
    }
  }

  @Test
  void aSeedGivesTheSamePuzzlesOnAnyMachineAndForAnyCount() {
    Solver alone = Solver.of(Rules.grid(5, 5), Machine.singleThreaded(1 << 24));
    assertThat(boards(classic(5).fewest(13), 9, 8))
        .startsWith(boards(Generator.of(alone, Goal.OFF).fewest(13), 9, 5).toArray(new Board[0]))
        .isNotEqualTo(boards(classic(5).fewest(13), 10, 8));
  }

  @Test
  void worksOnLargeBoards() {
    assertThat(boards(classic(1000), 1, 2)).doesNotHaveDuplicates();
    assertThat(classic(1000).fewest(5000).levels(1, 1).iterator().next().isMinimal()).isTrue();
    Level easy = classic(123).atMost(300).levels(1, 1).iterator().next();
    assertThat(easy.presses().orElseThrow().sum()).isBetween(1L, 300L);
    assertThat(boards(classic(123).unsolvable(), 1, 2)).doesNotHaveDuplicates();
  }

  @Test
  void needsNoEliminationForASolvableBoard() {
    Solver cramped = Solver.of(Rules.grid(400, 400).wrapped(), Machine.singleThreaded(1 << 20));
    assertThatThrownBy(cramped::nullity).isInstanceOf(LimitException.class);
    assertThat(Generator.of(cramped, Goal.OFF).levels(1, 2)).hasSize(2);
  }

  @Test
  void learnsOnTheWayThatNoBoardIsSoHard() {
    Generator generator = Generator.of(Solver.of(Rules.grid(17, 17)), Goal.OFF);
    int worst = Histogram.of(Solver.of(Rules.grid(17, 17)), Goal.OFF).worstCase();
    assertThat(boards(generator.fewest(worst), 1, 1)).hasSize(1);
    Generator tooHard =
        Generator.of(Solver.of(Rules.grid(5, 5).withStates(3)), Goal.OFF).fewest(25);
    assertThatThrownBy(() -> boards(tooHard, 1, 1)).hasMessageContaining("the hardest need 24");
  }

  @Test
  void refusesWhatCannotExist() {
    assertThatThrownBy(() -> classic(5).fewest(16).levels(1, 1))
        .hasMessage("no board needs 16 presses under these rules: the hardest need 15");
    assertThatThrownBy(() -> classic(5).fewest(15).levels(1, 7351)).hasMessageContaining("7350");
    assertThatThrownBy(() -> classic(3).unsolvable().levels(1, 1))
        .hasMessageContaining("every board is solvable");
    assertThatThrownBy(() -> classic(100).fewest(1).levels(1, 10_001))
        .hasMessageContaining("at most 10000");
    assertThatThrownBy(() -> classic(19).fewest(300).levels(1, 1))
        .hasMessageContaining("none can need more than");
  }

  @Test
  void saysSoWhenItCannotProve() {
    Generator hasty = classic(39).fewest(600).withEffort(Effort.ANY);
    assertThatThrownBy(() -> boards(hasty, 1, 1))
        .isInstanceOf(LimitException.class)
        .hasMessageContaining("could not prove");
  }
}
