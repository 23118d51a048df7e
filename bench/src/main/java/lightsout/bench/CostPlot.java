package lightsout.bench;

import java.util.List;
import java.util.Locale;

/** Draws time against tiles as SVG, with both axes logarithmic. */
final class CostPlot {
  record Point(double tiles, double milliseconds) {}

  private static final int FIRST_POWER = 4;
  private static final int LAST_POWER = 10;
  private static final List<String> TIMES =
      List.of("1 µs", "10 µs", "100 µs", "1 ms", "10 ms", "100 ms", "1 s");
  private static final List<String> POWERS = List.of("⁴", "⁵", "⁶", "⁷", "⁸", "⁹", "¹⁰");

  private static final List<String> DASHES = List.of("none", "8 4", "2 3");

  private final StringBuilder svg = new StringBuilder();
  private int lines;

  CostPlot() {
    add(
        "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 720 420' font-family='sans-serif' font-size='13'>");
    add("<title>Time to solve a classic board, against its tiles</title>");
    add("<rect width='720' height='420' fill='#fff'/>");
    for (int i = 0; i < TIMES.size(); i++) {
      double y = y(Math.pow(10, i - 3));
      add(String.format(Locale.ROOT, "<path d='M70 %.1fH690' stroke='#ddd'/>", y));
      text(62, y + 4, "end", "#333", TIMES.get(i));
    }
    for (int power = FIRST_POWER; power <= LAST_POWER; power++) {
      text(x(Math.pow(10, power)), 390, "middle", "#333", "10" + POWERS.get(power - FIRST_POWER));
    }
    text(380, 412, "middle", "#333", "tiles");
  }

  /** Adds a line and its entry in the key. Dashes tell the lines apart without colour. */
  void line(String name, String colour, List<Point> points) {
    StringBuilder path = new StringBuilder();
    for (Point point : points) {
      double x = x(point.tiles);
      double y = y(point.milliseconds);
      path.append(String.format(Locale.ROOT, " %.1f,%.1f", x, y));
      add(
          String.format(
              Locale.ROOT, "<circle cx='%.1f' cy='%.1f' r='3' fill='%s'/>", x, y, colour));
    }
    String start =
        String.format(
            "<polyline fill='none' stroke-width='2' stroke='%s' stroke-dasharray='%s' points='",
            colour, DASHES.get(lines));
    int keyY = 265 + 17 * lines++;
    add(start + path.toString().strip() + "'/>");
    add(start + "560," + keyY + " 600," + keyY + "'/>");
    text(608, keyY + 4, "start", "#333", name);
  }

  private void text(double x, double y, String anchor, String colour, String text) {
    add(
        String.format(
            Locale.ROOT,
            "<text x='%.1f' y='%.1f' text-anchor='%s' fill='%s'>%s</text>",
            x,
            y,
            anchor,
            colour,
            text));
  }

  private void add(String element) {
    svg.append(element).append('\n');
  }

  private static double x(double tiles) {
    return 70 + 620 * (Math.log10(tiles) - FIRST_POWER) / (LAST_POWER - FIRST_POWER);
  }

  private static double y(double milliseconds) {
    return 370 - 350 * (Math.log10(milliseconds) + 3) / (TIMES.size() - 1);
  }

  String toSvg() {
    return svg + "</svg>\n";
  }
}
