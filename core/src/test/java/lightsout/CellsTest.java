package lightsout;

import static lightsout.Samples.board;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.api.Test;

class CellsTest {
  @Test
  void boardsAreValues() {
    Board board = board("012/300");
    assertThat(board.get(1, 0)).isEqualTo(3);
    assertThat(board.sum()).isEqualTo(6);
    assertThat(board.nonZero()).containsExactly(1L, 2L, 3L);
    assertThat(board.with(2, 0).with(3, 1))
        .isEqualTo(board("010/100"))
        .hasSameHashCodeAs(board("010/100"));
    assertThat(board.with(0, 255)).hasToString("255,1,2/3,0,0");
    assertThat(board).hasToString("012/300").isNotEqualTo(board("012300"));
    assertThat((Cells) Presses.of(board)).isNotEqualTo(board);
    assertThat(Board.builder(1000, 1001).build()).hasToString("1000x1001 cells");
  }

  @Test
  void indexesOutsideTheBoardThrow() {
    Board board = board("010/100");
    assertThatThrownBy(() -> board.get(6)).isInstanceOf(IndexOutOfBoundsException.class);
    assertThatThrownBy(() -> board.get(0, 3)).isInstanceOf(IndexOutOfBoundsException.class);
    assertThatThrownBy(() -> board.get(2, 0)).isInstanceOf(IndexOutOfBoundsException.class);
    assertThatThrownBy(() -> board.with(-1, 0)).isInstanceOf(IndexOutOfBoundsException.class);
    assertThatThrownBy(() -> board.toBuilder().set(0, 3, 1))
        .isInstanceOf(IndexOutOfBoundsException.class);
  }

  @Test
  void aBuilderCannotChangeTheBoardItBuilt() {
    Board.Builder builder = Board.builder(1, 1);
    assertThat(builder.build()).hasToString("0/");
    assertThatThrownBy(() -> builder.set(0, 1)).isInstanceOf(IllegalStateException.class);
  }

  @Test
  void rowsMoveAsBits() {
    Board board = board("222/101").toBuilder().setRow(0, new long[] {-2}).build();
    assertThat(board).hasToString("011/101");
    long[] bits = {-1};
    board.copyRow(1, bits);
    assertThat(bits).containsExactly(0b101);
    assertThatThrownBy(() -> board("2").copyRow(0, bits)).isInstanceOf(IllegalStateException.class);
  }

  @Test
  void pressesCountModuloTheStates() {
    Presses presses = Presses.of(Rules.grid(2, 2).withStates(3), 3, 1, 3, 0, 0, 0);
    assertThat(presses).hasToString("01/02");
    assertThat(presses.indexes()).containsExactly(1L, 3L, 3L);
  }

  @Test
  void aGoalForgetsTheStatesOfItsFreeLights() {
    Goal goal = Goal.of(board("11/01"), 1);
    assertThat(goal)
        .hasToString("1?/01")
        .isEqualTo(Goal.of(board("10/01"), 1))
        .isNotEqualTo(Goal.of(board("10/01")));
    assertThat(goal.stateOf(0)).hasValue(1);
    assertThat(goal.stateOf(1)).isEmpty();
    assertThat(Goal.OFF).isNotEqualTo(Goal.ON).hasToString("off");
  }
}
