package lightsout.text;

import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.Map;

final class Readers {
  private Readers() {}

  /** A reader of options written as {@code size=3 wrap on-symbol=X}. */
  static PuzzleReader reader(String options) {
    Map<String, String> values = new LinkedHashMap<>();
    Arrays.stream(options == null ? new String[0] : options.split(" +"))
        .filter(option -> !option.isEmpty())
        .map(option -> option.split("=", 2))
        .forEach(pair -> values.put(pair[0], pair.length == 2 ? pair[1] : ""));
    return PuzzleReader.of(values);
  }

  /** In the tables of cases, a line break is written ¶ and a tab ⇥. */
  static String typed(String cell) {
    return cell.replace('¶', '\n').replace('⇥', '\t');
  }
}
