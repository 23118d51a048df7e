package lightsout;

import static lightsout.Samples.verified;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import cc.redberry.rings.IntegersZp64;
import cc.redberry.rings.linear.LinearSolver;
import java.math.BigInteger;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Rules other than the classic ones, at sizes past brute force. */
class VariantsTest {
  @Test
  void torusNullitiesAreThePublishedOnes() {
    Map<Integer, Long> published = Published.table("torus-nullity");
    assertThat(published).hasSize(90);
    published.forEach(
        (n, nullity) ->
            assertThat(Solver.of(Rules.grid(n, n).wrapped()).nullity())
                .as("%d", n)
                .hasValue(nullity));
  }

  @ParameterizedTest
  @ValueSource(ints = {2, 3, 5, 7, 251})
  void primeStatesAgreeWithRings(int states) {
    Random random = new Random(states);
    for (int round = 0; round < 60; round++) {
      Rules rules = Samples.rules(states, 90, random);
      Solver solver = Solver.of(rules);
      Board board =
          round % 2 == 0 ? Samples.solvable(rules, random) : Samples.random(rules, random);
      int rank = rank(rules, null);
      long pressable =
          IntStream.range(0, (int) rules.buttonCount()).filter(rules::canPress).count();
      int lights = (int) rules.lightCount() - rules.holes().length;
      assertThat(solver.nullity()).as("%s", rules).hasValue(pressable - rank);
      assertThat(solver.solvableOneIn()).isEqualTo(BigInteger.valueOf(states).pow(lights - rank));
      assertThat(verified(solver, board, Goal.OFF) instanceof Solved)
          .isEqualTo(rank(rules, board) == rank);
    }
  }

  /** The rank of the buttons' rows, with a board as one more. */
  private static int rank(Rules rules, Board board) {
    int buttons = (int) rules.buttonCount();
    long[][] rows = new long[buttons + 1][(int) rules.lightCount()];
    for (int button = 0; button < buttons; button++) {
      for (long light : rules.lightsOf(button)) {
        rows[button][(int) light] = (rows[button][(int) light] + 1) % rules.states();
      }
    }
    Arrays.setAll(rows[buttons], light -> board == null ? 0 : board.get(light));
    LinearSolver.rowEchelonForm(new IntegersZp64(rules.states()), rows);
    return (int)
        Arrays.stream(rows).filter(row -> Arrays.stream(row).anyMatch(v -> v != 0)).count();
  }

  @ParameterizedTest
  @ValueSource(ints = {2, 4, 6, 8, 9, 12, 210, 243, 256})
  void everyAnswerHasItsEvidence(int states) {
    Random random = new Random(states);
    for (int round = 0; round < 40; round++) {
      Rules rules = Samples.rules(states, round < 4 ? 700 : 120, random);
      Solver solver = Solver.of(rules);
      assertThat(verified(solver, Samples.solvable(rules, random), Goal.OFF))
          .isInstanceOf(Solved.class);
      verified(solver, Samples.random(rules, random), Samples.goal(rules, random));
      Puzzle dark = Puzzle.of(rules);
      assertThat(solver.quietPatterns()).allMatch(p -> p.sum() > 0 && Verifier.solves(dark, p));
    }
  }

  @ParameterizedTest
  @ValueSource(ints = {2, 4, 6})
  void repairsAreExactWhenThereAreManyChecks(int states) {
    Random random = new Random(states);
    Rules rules = Rules.grid(14, 15).withStates(states).withLocked(Samples.some(210, 0.2, random));
    Solver solver = Solver.of(rules);
    Board solvable = Samples.solvable(rules, random);
    for (int slip = 0; slip < 210; slip += 41) {
      Board board = solvable.with(slip, (solvable.get(slip) + 1) % states);
      List<Repair> expected =
          IntStream.range(0, 210 * states)
              .mapToObj(i -> new Repair(i / states, i % states))
              .filter(
                  r ->
                      verified(solver, board.with(r.light(), r.state()), Goal.OFF)
                          instanceof Solved)
              .toList();
      assertThat(((Unsolvable) solver.solve(board)).repairs(1000)).isNotEmpty().isEqualTo(expected);
    }
  }

  /** Among so many lights that no button steps, a few pass all sixteen random sieves by chance. */
  @Test
  void aLightThatOnlyPassesTheSievesIsNoRepair() {
    Rules rules = Rules.wiring(500_000, new int[][] {{0}});
    Board twoStuck = Puzzle.of(rules).board().with(100, 1).with(200, 1);
    Solver solver = Solver.of(rules);
    assertThat(((Unsolvable) solver.solve(twoStuck)).repairs(100)).isEmpty();
    assertThat(((Unsolvable) solver.solve(twoStuck.with(100, 0))).repairs(100))
        .containsExactly(new Repair(200, 0));
  }

  /**
   * Lights 2 and 4 always change together, as do 3 and 5; other witnesses have four lights or more.
   */
  @ParameterizedTest
  @ValueSource(ints = {2, 3})
  void aWitnessIsMadeSmall(int states) {
    int[][] buttons = {{0, 1, 2, 3, 4, 5}, {0, 2, 4}, {0, 1}};
    Rules rules = Rules.wiring(6, buttons).withStates(states);
    Solver solver = Solver.of(rules);
    for (int light = 2; light < 6; light++) {
      Board board = Puzzle.of(rules).board().with(light, 1);
      assertThat(((Unsolvable) verified(solver, board, Goal.OFF)).witness().nonZero()).hasSize(2);
    }
  }

  @Test
  void aButtonThatStepsTwiceReachesOnlyEvenStates() {
    Solver solver = Solver.of(Rules.wiring(1, new int[][] {{0, 0}}).withStates(4));
    assertThat(((Unsolvable) solver.solve(Samples.board("1"))).witness()).hasToString("2/");
    Solved solved = (Solved) solver.solve(Samples.board("2"));
    assertThat(solved.pressCount()).isEqualTo(1);
    assertThat(solved.solutionCount()).isEqualTo(2);
    assertThat(solver.nullity()).isEmpty();
  }

  @Test
  void theWitnessNamesTwoLightsThatAlwaysChangeTogether() {
    Rules rules = Rules.wiring(4, new int[][] {{0, 1, 3}, {1, 3}, {2}, {0, 1, 2, 3}});
    Outcome outcome = Solver.of(rules).solve(Samples.board("1100"), Goal.ON);
    assertThat(((Unsolvable) outcome).witness()).hasToString("0101/");
  }

  /** Swept in the order of their numbers, these would have every node in the front at once. */
  @Test
  void graphsAreSweptInAnOrderOfTheirOwn() {
    int nodes = 100_000;
    int[][] star = new int[nodes][];
    Arrays.setAll(star, i -> i == 0 ? IntStream.range(0, nodes).toArray() : new int[] {0, i});
    int[][] tree = new int[nodes][];
    Arrays.setAll(
        tree,
        i ->
            IntStream.of(i, (i - 1) / 2, 2 * i + 1, 2 * i + 2)
                .filter(n -> n < nodes)
                .distinct()
                .toArray());
    for (int[][] graph : List.of(star, tree)) {
      Rules rules = Rules.wiring(Layout.list(nodes), graph);
      Solver solver = Solver.of(rules, Machine.singleThreaded(30 << 20));
      assertThat(verified(solver, Samples.solvable(rules, new Random(4)), Goal.OFF))
          .isInstanceOf(Solved.class);
    }
  }

  @Test
  void whatCannotFitIsRefusedWithWhatItNeeds() {
    Machine small = Machine.singleThreaded(64 << 20);
    for (Rules rules :
        List.of(
            Rules.grid(100_000, 100_000).wrapped(),
            Rules.grid(400, 400).withPattern(PressPattern.ROW_COLUMN),
            Rules.grid(600, 600).withPattern(PressPattern.ROW_COLUMN).withStates(3),
            Rules.grid(500, 500)
                .withStates(3)
                .withHoles(Samples.some(250_000, 0.1, new Random(5))))) {
      assertThatThrownBy(() -> Solver.of(rules, small).nullity())
          .isInstanceOf(LimitException.class)
          .hasMessageMatching(
              "this puzzle needs about \\d+ [MG]B of memory, but the limit is 64 MB");
    }
    Solver classic = Solver.of(Rules.grid(4096, 4096), Machine.singleThreaded(3 << 20));
    assertThatThrownBy(() -> classic.solve(Board.builder(4096, 4096).build()))
        .isInstanceOf(LimitException.class)
        .hasMessageContaining("about 5 MB");
  }

  @Test
  void aDenseWiringThatCannotFitIsRefused() {
    Random random = new Random(7);
    int[][] buttons = new int[2000][];
    Arrays.setAll(
        buttons, b -> IntStream.range(0, 2000).filter(l -> random.nextBoolean()).toArray());
    Solver solver = Solver.of(Rules.wiring(2000, buttons), Machine.singleThreaded(1 << 20));
    assertThatThrownBy(solver::nullity).isInstanceOf(LimitException.class);
  }

  @Test
  void theRefusalComesFromTheForecastWhereThereIsOne() {
    Machine small = Machine.singleThreaded(64 << 20);
    Rules holed =
        Rules.grid(600, 600).withStates(3).withHoles(Samples.some(360_000, 0.1, new Random(5)));
    assertThatThrownBy(() -> Solver.of(holed, small).nullity())
        .hasMessageMatching(".* about [2-4]\\d\\d MB .*");
    Rules dense = Rules.grid(200, 200).withPattern(PressPattern.ROW_COLUMN);
    assertThatThrownBy(() -> Solver.of(dense, small).nullity()).isInstanceOf(LimitException.class);
    Rules crowded = Rules.grid(1100, 1100).withPattern(PressPattern.ROW_COLUMN);
    assertThatThrownBy(() -> Solver.of(crowded).nullity())
        .hasMessageContaining("can reach at most");
  }

  @Test
  void withoutASearchTheBoundComesFromTheStepsNeeded() {
    Rules rules = Rules.grid(5, 5).withStates(3);
    Board board = Puzzle.of(rules).press(0, 4, 12, 20, 24).board();
    // 17 lights are two steps from 0, the other 8 are one step from 1, and a press makes five
    // steps.
    assertThat(((Solved) Solver.of(rules).solve(board, Goal.OFF, Effort.ANY)).lowerBound())
        .isEqualTo(7);
    assertThat(((Solved) Solver.of(rules).solve(board, Goal.SAME, Effort.ANY)).lowerBound())
        .isEqualTo(2);
  }

  @Test
  void eachSetOfFreeLightsGetsItsOwnEquations() {
    Solver solver = Solver.of(Rules.wiring(2, new int[][] {{}}));
    Board board = Samples.board("10");
    Board dark = Samples.board("00");
    assertThat(solver.solve(board, Goal.of(dark, 0))).isInstanceOf(Solved.class);
    assertThat(solver.solve(board, Goal.of(dark, 1))).isInstanceOf(Unsolvable.class);
    assertThat(solver.solve(board, Goal.of(dark, 0))).isInstanceOf(Solved.class);
    assertThat(solver.solve(board, Goal.SAME)).isInstanceOf(Unsolvable.class);
  }

  @Test
  void aBoardOfOnlyHolesIsAllTheSameInOneWay() {
    Rules rules = Rules.grid(2, 2).withStates(3).withHoles(0, 1, 2, 3);
    Solved solved = (Solved) Solver.of(rules).solve(Samples.board("00/00"), Goal.SAME);
    assertThat(solved.solutions()).singleElement().matches(presses -> presses.sum() == 0);
  }

  @Test
  void theQuietPatternsAmongHolesStaySmall() {
    Rules rules = Rules.grid(150, 150).withHoles(Samples.some(22_500, 0.3, new Random(6)));
    long[] sizes =
        Solver.of(rules).quietPatterns().stream().mapToLong(Presses::sum).sorted().toArray();
    assertThat(sizes).hasSizeGreaterThan(100);
    assertThat(sizes[sizes.length * 3 / 4]).isLessThan(30);
  }

  @Test
  void oneSolverServesManyThreadsAndGoals() {
    for (Rules rules : List.of(Rules.grid(9, 9), Rules.grid(5, 5).withStates(4))) {
      Solver shared = Solver.of(rules);
      IntStream.range(0, 100)
          .parallel()
          .forEach(
              seed -> {
                Random random = new Random(seed);
                Board board = Samples.solvable(rules, random);
                Goal goal =
                    List.of(Goal.OFF, Goal.SAME, Goal.of(board, seed % 3)).get(random.nextInt(3));
                Effort effort = Effort.UNLIMITED.withSteps(100_000);
                assertThat(shared.solve(board, goal, effort).getClass()).isEqualTo(Solved.class);
                assertThat(verified(shared, board, goal))
                    .hasToString(verified(Solver.of(rules), board, goal).toString());
              });
    }
  }
}
