package lightsout;

import static lightsout.Samples.board;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.math.BigInteger;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** The other tests trust the verifier, so here it is shown false evidence. */
class VerifierTest {
  private static final Rules PAIR = Rules.wiring(3, new int[][] {{0, 1}}).withStates(3);

  /** The classic rules as a wiring, written out from their definition. */
  private static Rules wired(int rows, int columns) {
    int[][] buttons = new int[rows * columns][];
    Arrays.setAll(
        buttons,
        b ->
            IntStream.of(
                    b - columns,
                    b % columns > 0 ? b - 1 : -1,
                    b,
                    (b + 1) % columns > 0 ? b + 1 : -1,
                    b + columns)
                .filter(light -> light >= 0 && light < rows * columns)
                .toArray());
    return Rules.wiring(Layout.grid(rows, columns), buttons);
  }

  @Test
  void wordsAndTilesReplayAlike() {
    Random random = new Random(1);
    for (int rows : new int[] {1, 2, 5}) {
      for (int columns : new int[] {1, 3, 32, 63, 64, 65, 128, 130}) {
        Board board = Samples.random(rows, columns, random);
        Presses presses = Presses.of(Samples.random(rows, columns, random));
        assertThat(Verifier.replay(Puzzle.of(board), presses))
            .isEqualTo(Verifier.replay(Puzzle.of(wired(rows, columns), board, Goal.OFF), presses));
      }
    }
  }

  @Test
  void oneWrongPressOrWeightAnywhereIsCaught() {
    Random random = new Random(2);
    for (Rules rules : List.of(Rules.grid(2, 131), wired(2, 131), Rules.grid(5, 5))) {
      Board solvable = Samples.solvable(rules, random);
      Board slipped = solvable.with(0, 1 - solvable.get(0));
      for (Goal goal :
          List.of(Goal.OFF, Goal.ON, Goal.SAME, Goal.of(Samples.solvable(rules, random)))) {
        Presses presses = ((Solved) Solver.of(rules).solve(solvable, goal)).presses();
        Witness witness = ((Unsolvable) Solver.of(rules).solve(slipped, goal)).witness();
        Puzzle possible = Puzzle.of(rules, solvable, goal);
        Puzzle impossible = Puzzle.of(rules, slipped, goal);
        assertThat(Verifier.solves(possible, presses)).isTrue();
        assertThat(Verifier.solves(impossible, presses)).isFalse();
        assertThat(Verifier.provesUnsolvable(impossible, witness)).isTrue();
        assertThat(Verifier.provesUnsolvable(possible, witness)).isFalse();
        for (long tile = 0; tile < rules.lightCount(); tile++) {
          assertThat(Verifier.solves(possible, Presses.of(switched(presses, tile)))).isFalse();
          assertThat(Verifier.provesUnsolvable(impossible, Witness.of(switched(witness, tile))))
              .isFalse();
        }
      }
    }
  }

  private static Board switched(Cells cells, long tile) {
    return new Board(cells.planes).with(tile, 1 - cells.get(tile));
  }

  @Test
  void sameMeansOneStateEverywhere() {
    for (Rules rules : List.of(Rules.grid(2, 2), wired(2, 2))) {
      for (int bits = 0; bits < 16; bits++) {
        Puzzle puzzle = Puzzle.of(rules, Samples.numbered(2, 2, bits), Goal.SAME);
        assertThat(puzzle.isSolved()).isEqualTo(bits == 0 || bits == 15);
      }
    }
    assertThat(Puzzle.of(PAIR.withHoles(0), board("022"), Goal.SAME).isSolved()).isTrue();
  }

  @Test
  void aWitnessMayNotLeanOnWhatTheGoalLeavesOpen() {
    Witness lastLight = Witness.of(board("001"));
    Board board = board("001");
    assertThat(Verifier.provesUnsolvable(Puzzle.of(PAIR, board, Goal.OFF), lastLight)).isTrue();
    assertThat(
            Verifier.provesUnsolvable(Puzzle.of(PAIR, board, Goal.of(board("000"), 2)), lastLight))
        .isFalse();
    assertThat(Verifier.provesUnsolvable(Puzzle.of(PAIR.withHoles(2), board, Goal.ON), lastLight))
        .isFalse();
    assertThat(Verifier.provesUnsolvable(Puzzle.of(PAIR, board, Goal.SAME), lastLight)).isFalse();
    assertThat(
            Verifier.provesUnsolvable(
                Puzzle.of(PAIR, board("100"), Goal.SAME), Witness.of(board("120"))))
        .isTrue();
    assertThat(
            Verifier.provesUnsolvable(Puzzle.of(PAIR, board, Goal.OFF), Witness.of(board("000"))))
        .isFalse();
  }

  @Test
  void aWitnessWeighsTheDistanceToTheGoal() {
    Witness lastLight = Witness.of(board("001"));
    assertThat(Verifier.provesUnsolvable(Puzzle.of(PAIR, board("001"), Goal.ON), lastLight))
        .isFalse();
    assertThat(Verifier.provesUnsolvable(Puzzle.of(PAIR, board("002"), Goal.ON), lastLight))
        .isTrue();
  }

  @Test
  void classicRulesHeedFreeLightsToo() {
    Puzzle puzzle = Puzzle.of(Rules.grid(1, 2), board("10"), Goal.of(board("00"), 0));
    assertThat(puzzle.isSolved()).isTrue();
    assertThat(Verifier.provesUnsolvable(puzzle, Witness.of(board("11")))).isFalse();
  }

  @Test
  void anOutcomesFiguresMustMatchItsEvidence() {
    Puzzle puzzle = Puzzle.of(board("111"));
    Presses middle = Presses.of(board("010"));
    assertThat(Verifier.verifies(puzzle, solved(middle, 1, 1))).isTrue();
    assertThat(Verifier.verifies(puzzle, solved(middle, 2, 1))).isFalse();
    assertThat(Verifier.verifies(puzzle, solved(middle, 1, 2))).isFalse();
    assertThat(Verifier.verifies(puzzle, solved(Presses.of(board("100")), 1, 1))).isFalse();
    assertThat(Verifier.verifies(puzzle, new Unsolvable(Witness.of(middle), limit -> List.of())))
        .isFalse();
  }

  private static Solved solved(Presses presses, long count, long bound) {
    return new Solved(presses, count, bound, BigInteger.ONE, List.of(presses));
  }

  @Test
  void impossiblePressesAreRefused() {
    Puzzle puzzle =
        Puzzle.of(Rules.grid(2, 3).withHoles(1).withLocked(2), board("000/000"), Goal.OFF);
    assertThatThrownBy(() -> Verifier.replay(puzzle, Presses.of(board("010/000"))))
        .hasMessage("index 1 cannot be pressed: it is a hole");
    assertThatThrownBy(() -> Verifier.solves(puzzle, Presses.of(board("001/000"))))
        .hasMessage("index 2 cannot be pressed: it is locked");
    assertThatThrownBy(() -> Verifier.solves(puzzle, Presses.of(board("00/00/00"))))
        .hasMessage("the press grid is 3x2, but the rules are for 2x3");
  }
}
