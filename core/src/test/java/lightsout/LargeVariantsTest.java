package lightsout;

import static lightsout.Samples.verified;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

/** The tests run in a heap of 1 GB, unless the long profile raises it. */
class LargeVariantsTest {
  @Test
  void largeVariantsFitOneGigabyte() {
    Random random = new Random(3);
    Rules grid = Rules.grid(1000, 1000);
    for (Rules rules :
        List.of(
            grid.wrapped(),
            grid.withPattern(PressPattern.KNIGHT),
            grid.withHoles(Samples.some(1_000_000, 0.1, random)),
            Rules.grid(300, 300).withStates(6))) {
      Solver solver = Solver.of(rules, Machine.singleThreaded(1L << 30));
      assertThat(verified(solver, Samples.solvable(rules, random), Goal.OFF))
          .isInstanceOf(Solved.class);
    }
  }
}
