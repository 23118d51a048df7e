package lightsout.internal.work;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class SplitMix64Test {
  @Test
  void givesTheNumbersOfTheJdksSplitMix() {
    SplitMix64 own = new SplitMix64(42);
    SplittableRandom jdk = new SplittableRandom(42);
    for (int i = 0; i < 100; i++) {
      assertThat(own.nextLong()).isEqualTo(jdk.nextLong());
    }
  }

  /** A plain remainder would put half of these draws in the lowest third. */
  @Test
  void largeBoundsAreFair() {
    SplitMix64 random = new SplitMix64(1);
    long third = 1L << 61;
    assertThat(IntStream.range(0, 3000).filter(i -> random.nextLong(3 * third) < third).count())
        .isBetween(900L, 1100L);
  }
}
