package lightsout.bench;

import java.util.List;
import lightsout.Presses;

/** The usual way to the fewest presses: weigh every solution, packed, in Gray-code order. */
final class SearchBaseline {
  /** The walk is made in runs of so many steps, so that the JIT compiles it as a whole method. */
  private static final int RUN = 1 << 16;

  private final long[][] patterns;
  private final long[] current;

  SearchBaseline(Presses solution, List<Presses> quietPatterns) {
    patterns = quietPatterns.stream().map(SearchBaseline::pack).toArray(long[][]::new);
    current = pack(solution);
  }

  /** Rows are not padded, so this takes as few words as can be. */
  private static long[] pack(Presses presses) {
    long[] words = new long[(presses.rows() * presses.columns() + 63) / 64];
    presses.indexes().forEach(button -> words[(int) (button >>> 6)] |= 1L << button);
    return words;
  }

  /** The last step comes back to the first solution, so all are weighed. */
  int fewest() {
    int fewest = Integer.MAX_VALUE;
    long steps = 1L << patterns.length;
    for (long done = 0; done < steps; done += RUN) {
      fewest = Math.min(fewest, walk(done + 1, (int) Math.min(RUN, steps - done)));
    }
    return fewest;
  }

  private int walk(long first, int steps) {
    int fewest = Integer.MAX_VALUE;
    for (int step = 0; step < steps; step++) {
      long[] pattern =
          patterns[Math.min(patterns.length - 1, Long.numberOfTrailingZeros(first + step))];
      int weight = 0;
      for (int i = 0; i < current.length; i++) {
        current[i] ^= pattern[i];
        weight += Long.bitCount(current[i]);
      }
      fewest = Math.min(fewest, weight);
    }
    return fewest;
  }
}
