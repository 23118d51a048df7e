package lightsout.bench;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.Locale;

/** Prints a Markdown table a row at a time, ready for {@code docs/performance.md}. */
final class Table {
  private Table() {}

  static void start(String... headings) {
    System.out.println();
    row(headings);
    System.out.println("|" + "---|".repeat(headings.length));
  }

  static void row(String... cells) {
    System.out.println("| " + String.join(" | ", cells) + " |");
  }

  static String time(double milliseconds) {
    if (milliseconds < 1) {
      return number(milliseconds * 1000) + " µs";
    }
    return milliseconds < 1000 ? number(milliseconds) + " ms" : number(milliseconds / 1000) + " s";
  }

  static String ratio(double numerator, double denominator) {
    return number(numerator / denominator) + "×";
  }

  /** Two significant figures, which is all that these timings bear. */
  static String number(double value) {
    BigDecimal rounded = BigDecimal.valueOf(value).round(new MathContext(2));
    return String.format(Locale.ROOT, "%,." + Math.max(0, rounded.scale()) + "f", rounded);
  }
}
