package lightsout;

import static lightsout.Samples.board;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RulesTest {
  private static String pressed(Rules rules, long... buttons) {
    return Puzzle.of(rules).press(buttons).board().toString();
  }

  @ParameterizedTest
  @CsvSource({
    "plus,        0100/1110/0100, 0100/1110/0100",
    "Neighbors,   0100/1010/0100, 0100/1010/0100",
    "x,           1010/0100/1010, 1010/0100/1010",
    "king,        1110/1110/1110, 1110/1110/1110",
    "knight,      0001/0100/0001, 1011/0100/1011",
    "row-column,  0100/1111/0100, 0100/1111/0100",
    "010/011/000, 0100/0110/0000, 0100/0110/0000",
    "10000,       0000/0000/0000, 0000/0001/0000"
  })
  void patternsReachWhatTheyShow(String pattern, String flat, String wrapped) {
    Rules rules = Rules.grid(3, 4).withPattern(PressPattern.parse(pattern));
    assertThat(pressed(rules, 5)).isEqualTo(flat);
    assertThat(pressed(rules.wrapped(), 5)).isEqualTo(wrapped);
    assertThat(PressPattern.parse(rules.pattern().orElseThrow().toString()))
        .isEqualTo(PressPattern.parse(pattern));
  }

  @Test
  void aLightReachedTwiceOnATorusStepsOnceButOneListedTwiceStepsTwice() {
    assertThat(pressed(Rules.grid(2, 2).wrapped().withStates(3), 0)).isEqualTo("11/10");
    assertThat(pressed(Rules.wiring(2, new int[][] {{1, 0, 1}}).withStates(3), 0)).isEqualTo("12/");
  }

  @Test
  void holesLoseTheirLightAndLockedTilesKeepIt() {
    Rules rules = Rules.grid(3, 3).withHoles(1).withLocked(3);
    assertThat(pressed(rules, 4)).isEqualTo("000/111/010");
    assertThat(rules.lightsOf(1)).isEmpty();
    assertThat(rules.lightsOf(3)).isEmpty();
    assertThat(Puzzle.of(rules, board("111111111"), Goal.OFF).board()).hasToString("101/111/111");
    assertThat(rules).hasToString("3x3 grid, pattern plus, 1 missing, 1 locked");
    assertThat(Rules.wiring(2, new int[][] {{0, 1}}).withHoles(0).lightsOf(0)).containsExactly(1);
  }

  @Test
  void onlyThePlainRulesAreClassic() {
    Rules plain = Rules.grid(100_000, 100_000);
    assertThat(plain.withPattern(PressPattern.parse("00000/00100/01110/00100/00000")).isClassic())
        .isTrue();
    assertThat(plain.lightsOf(9_999_999_999L))
        .containsExactly(9_999_899_999L, 9_999_999_998L, 9_999_999_999L);
    List<Rules> others =
        List.of(
            plain.wrapped(),
            plain.withStates(3),
            plain.withHoles(0),
            plain.withLocked(0),
            plain.withPattern(PressPattern.X));
    assertThat(others).noneMatch(Rules::isClassic).doesNotHaveDuplicates().doesNotContain(plain);
    assertThat(plain.withHoles(4).withHoles()).isEqualTo(plain).hasSameHashCodeAs(plain);
  }

  @Test
  void aWiringKeepsItsOwnCopy() {
    int[][] buttons = {{1, 0}};
    Rules rules = Rules.wiring(2, buttons);
    buttons[0][0] = 0;
    rules.lightsOf(0)[0] = 1;
    assertThat(rules)
        .isEqualTo(Rules.wiring(2, new int[][] {{0, 1}}))
        .isNotEqualTo(Rules.wiring(2, buttons));
  }

  @Test
  void nonsenseIsRefusedByName() {
    Rules grid = Rules.grid(2, 3);
    Rules wiring = Rules.wiring(2, new int[][] {{0}});
    refused(() -> Rules.grid(0, 3), "at least one row and one column, not 0x3");
    refused(() -> Rules.grid(3, 1_000_000_001), "at most 1000000000 rows or columns");
    refused(() -> Board.builder(1_000_000, 1_000_000), "past the limit of 16 GB");
    refused(() -> Layout.hexagon(201), "at most 200");
    refused(() -> grid.withStates(1), "from 2 to 256 states, not 1");
    refused(() -> grid.withStates(257), "not 257");
    refused(() -> grid.withHoles(6), "hole 6 is out of range: indexes run from 0 to 5");
    refused(() -> grid.withLocked(-1), "locked button -1 is out of range");
    refused(() -> grid.withNames(List.of("a")), "1 names for 6 buttons");
    refused(() -> Rules.wiring(2, new int[][] {{0}, {1, 2}}), "button 1: light 2 is out of range");
    refused(() -> Rules.wiring(2, new int[][] {{-1, 0}}), "button 0: light -1 is out of range");
    refused(() -> Rules.wiring(2, new int[0][]), "at least one button");
    refused(() -> Rules.wiring(0, new int[][] {{}}), "at least one light");
    refused(() -> Rules.wiring(Layout.ring(3), new int[][] {{0}}), "needs 3 buttons, not 1");
    refused(wiring::wrapped, "cannot wrap");
    refused(
        () -> PressPattern.parse("queen"), "one of plus, neighbours, x, king, knight, row-column");
    refused(() -> PressPattern.parse("11"), "odd");
    refused(() -> PressPattern.parse("1/1"), "odd");
    refused(() -> PressPattern.parse("010/1/010"), "odd");
    refused(() -> Board.square(true, false), "2 lights do not make a square");
    refused(() -> board("01/0"), "row 1 has 1 lights, but row 0 has 2");
    refused(() -> board("0").with(0, 256), "from 0 to 255, not 256");
    refused(
        () -> Puzzle.of(grid, board("00/00/00"), Goal.OFF),
        "the board is 3x2, but the rules are for 2x3");
    refused(() -> Puzzle.of(grid, board("000/000"), Goal.of(board("0"))), "the goal is a row of 1");
    refused(
        () -> Puzzle.of(grid.withStates(3), board("012/030"), Goal.OFF),
        "light 4 of the board is in state 3");
    refused(() -> Presses.of(grid, 6), "button 6 is out of range");
    refused(() -> Solver.of(grid).solve(Puzzle.of(wiring), Effort.ANY), "are not the solver's");
    refused(() -> Effort.DEFAULT.withSteps(-1), "negative");
    refused(() -> Machine.current().withThreads(0), "at least one thread");
  }

  private static void refused(Supplier<Object> call, String message) {
    assertThatThrownBy(call::get)
        .isInstanceOf(LightsOutException.class)
        .hasMessageContaining(message);
  }
}
