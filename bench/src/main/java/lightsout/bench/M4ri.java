package lightsout.bench;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.io.BufferedOutputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.stream.LongStream;
import lightsout.Puzzle;
import lightsout.Rules;

/** Hands a puzzle's system to the harness in {@code bench/peers}, without its holes. */
final class M4ri {
  private static final String HARNESS = "bench/target/m4ri_solve";

  private M4ri() {}

  static double milliseconds(Puzzle puzzle) throws IOException, InterruptedException {
    Process process =
        new ProcessBuilder(HARNESS).redirectError(ProcessBuilder.Redirect.INHERIT).start();
    try (DataOutputStream out =
        new DataOutputStream(new BufferedOutputStream(process.getOutputStream()))) {
      write(puzzle, out);
    }
    String printed = new String(process.getInputStream().readAllBytes(), US_ASCII);
    if (process.waitFor() != 0) {
      throw new IOException(HARNESS + " failed");
    }
    return Double.parseDouble(printed.strip());
  }

  private static void write(Puzzle puzzle, DataOutputStream out) throws IOException {
    Rules rules = puzzle.rules();
    long[] tiles = LongStream.range(0, rules.lightCount()).filter(t -> !rules.isHole(t)).toArray();
    write(tiles.length, out);
    write(tiles.length, out);
    for (long light : tiles) {
      write(puzzle.board().get(light), out);
    }
    for (long button : tiles) {
      long[] lights = rules.lightsOf(button);
      write(lights.length, out);
      for (long light : lights) {
        write(Arrays.binarySearch(tiles, light), out);
      }
    }
  }

  private static void write(int value, DataOutputStream out) throws IOException {
    out.writeInt(
        ByteOrder.nativeOrder().equals(ByteOrder.BIG_ENDIAN) ? value : Integer.reverseBytes(value));
  }
}
