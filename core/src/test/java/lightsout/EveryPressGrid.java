package lightsout;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** The brute-force oracle: tries every press grid, and knows no algebra. */
final class EveryPressGrid {
  private final Rules rules;
  private final Goal goal;

  /** Press grids in lexicographic order, by what they do to the lights that the goal cares for. */
  private final Map<List<Integer>, List<int[]>> byEffect = new HashMap<>();

  EveryPressGrid(Rules rules, Goal goal) {
    this.rules = rules;
    this.goal = goal;
    tryFrom(0, new int[(int) rules.buttonCount()], new int[(int) rules.lightCount()]);
  }

  private void tryFrom(int button, int[] presses, int[] steps) {
    if (button == presses.length) {
      byEffect.computeIfAbsent(key(steps), key -> new ArrayList<>()).add(presses.clone());
      return;
    }
    int[] stepped = steps.clone();
    for (int times = 0; times < (rules.canPress(button) ? rules.states() : 1); times++) {
      presses[button] = times;
      tryFrom(button + 1, presses, stepped);
      Arrays.stream(rules.lightsOf(button)).forEach(light -> stepped[(int) light]++);
    }
  }

  /** For "same", only the differences between lights count. */
  private List<Integer> key(int[] steps) {
    boolean same = goal.equals(Goal.SAME);
    int[] counted =
        IntStream.range(0, steps.length)
            .filter(light -> !rules.isHole(light) && (same || goal.stateOf(light).isPresent()))
            .map(light -> steps[light])
            .toArray();
    return Arrays.stream(counted)
        .mapToObj(value -> Math.floorMod(value - (same ? counted[0] : 0), rules.states()))
        .toList();
  }

  /** In lexicographic order, so the first of the shortest wins the tie. */
  List<int[]> solutions(Board board) {
    int[] needed = new int[(int) board.size()];
    Arrays.setAll(needed, light -> goal.stateOf(light).orElse(0) - board.get(light));
    return byEffect.getOrDefault(key(needed), List.of());
  }

  List<Repair> repairs(Board board) {
    List<Repair> repairs = new ArrayList<>();
    for (int light = 0; light < board.size(); light++) {
      for (int state = 0; state < rules.states(); state++) {
        if (!solutions(board.with(light, state)).isEmpty()) {
          repairs.add(new Repair(light, state));
        }
      }
    }
    return repairs;
  }

  static int[] values(Cells cells) {
    return IntStream.range(0, (int) cells.size()).map(cells::get).toArray();
  }
}
