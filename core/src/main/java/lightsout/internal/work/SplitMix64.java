package lightsout.internal.work;

/**
 * The SplitMix64 generator of Steele, Lea and Flood. One seed gives the same numbers on the JVM and
 * in WebAssembly, which {@code java.util.Random} does not.
 */
public final class SplitMix64 {
  private long state;

  public SplitMix64(long seed) {
    state = seed;
  }

  public long nextLong() {
    state += 0x9e3779b97f4a7c15L;
    long z = state;
    z = (z ^ z >>> 30) * 0xbf58476d1ce4e5b9L;
    z = (z ^ z >>> 27) * 0x94d049bb133111ebL;
    return z ^ z >>> 31;
  }

  /** A uniform number from 0 to {@code bound - 1}. */
  public long nextLong(long bound) {
    long fair = Long.MAX_VALUE - Long.MAX_VALUE % bound;
    long draw;
    do {
      draw = nextLong() >>> 1;
    } while (draw >= fair);
    return draw % bound;
  }

  /** A uniform number from 0 to {@code bound - 1}. */
  public int nextInt(int bound) {
    return (int) nextLong(bound);
  }
}
