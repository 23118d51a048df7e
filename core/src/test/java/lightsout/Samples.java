package lightsout;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.LongStream;

/** Seeded boards, rules and goals for tests. */
public final class Samples {
  private Samples() {}

  /** A board from digits, with rows apart by slashes. */
  public static Board board(String rows) {
    return Board.of(
        Arrays.stream(rows.split("/", -1))
            .map(row -> row.chars().map(c -> c - '0').toArray())
            .toArray(int[][]::new));
  }

  /** The board whose lights are the bits of a number. */
  public static Board numbered(int rows, int columns, long bits) {
    Board.Builder board = Board.builder(rows, columns);
    for (int row = 0; row < rows; row++) {
      board.setRow(row, new long[] {bits >>> (row * columns)});
    }
    return board.build();
  }

  public static Board random(int rows, int columns, Random random) {
    Board.Builder board = Board.builder(rows, columns);
    long[] bits = new long[(columns + 63) / 64];
    for (int row = 0; row < rows; row++) {
      Arrays.setAll(bits, i -> random.nextLong());
      board.setRow(row, bits);
    }
    return board.build();
  }

  public static Board random(Rules rules, Random random) {
    Board.Builder board = rules.layout().boardBuilder();
    for (long light = 0; light < rules.lightCount(); light++) {
      board.set(light, rules.isHole(light) ? 0 : random.nextInt(rules.states()));
    }
    return board.build();
  }

  /** A board that random presses make of the dark one. */
  public static Board solvable(Rules rules, Random random) {
    Board.Builder presses = Board.builder(rules.buttonRows(), rules.buttonColumns());
    for (long button = 0; button < rules.buttonCount(); button++) {
      presses.set(button, rules.canPress(button) ? random.nextInt(rules.states()) : 0);
    }
    Puzzle dark = Puzzle.of(rules);
    return Verifier.replay(dark, Presses.of(presses.build()));
  }

  /** Each index below {@code count}, with some probability. */
  public static long[] some(long count, double share, Random random) {
    return LongStream.range(0, count).filter(i -> random.nextDouble() < share).toArray();
  }

  /** A grid or a wiring of up to so many tiles, perhaps with holes and locks. */
  public static Rules rules(int states, int tiles, Random random) {
    Rules rules =
        (random.nextBoolean() ? grid(tiles, random) : wiring(tiles, random)).withStates(states);
    return rules
        .withHoles(some(rules.lightCount(), random.nextInt(3) == 0 ? 0.2 : 0, random))
        .withLocked(some(rules.buttonCount(), random.nextInt(3) == 0 ? 0.2 : 0, random));
  }

  private static Rules grid(int tiles, Random random) {
    int rows = 1 + random.nextInt((int) Math.sqrt(tiles));
    int columns = 1 + random.nextInt(tiles / rows);
    Rules rules = random.nextBoolean() ? Rules.grid(rows, columns) : Rules.grid(columns, rows);
    List<PressPattern> named = PressPattern.named();
    int choice = random.nextInt(named.size() + 3);
    PressPattern pattern =
        choice < named.size()
            ? named.get(choice)
            : PressPattern.parse(random(3, 5, random).toString());
    return (random.nextInt(3) == 0 ? rules.wrapped() : rules).withPattern(pattern);
  }

  private static Rules wiring(int tiles, Random random) {
    int lights = 1 + random.nextInt(tiles);
    int[][] buttons = new int[1 + random.nextInt(tiles)][];
    Arrays.setAll(
        buttons,
        button ->
            random
                .ints(random.nextInt(5), 0, lights)
                .flatMap(light -> IntStream.generate(() -> light).limit(1 + random.nextInt(4)))
                .toArray());
    return Rules.wiring(lights, buttons);
  }

  public static Goal goal(Rules rules, Random random) {
    return switch (random.nextInt(5)) {
      case 0 -> Goal.OFF;
      case 1 -> Goal.ON;
      case 2 -> Goal.SAME;
      case 3 -> Goal.of(random(rules, random));
      default -> Goal.of(random(rules, random), some(rules.lightCount(), 0.3, random));
    };
  }

  /** Any answer, once the verifier has accepted it. */
  static Outcome verified(Solver solver, Board board, Goal goal) {
    Outcome outcome = solver.solve(board, goal, Effort.ANY);
    assertThat(Verifier.verifies(Puzzle.of(solver.rules(), board, goal), outcome))
        .as("%s", solver.rules())
        .isTrue();
    return outcome;
  }
}
