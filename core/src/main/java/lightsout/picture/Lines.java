package lightsout.picture;

import java.util.ArrayList;
import java.util.List;

/** Fits text, which may be a user's, into a picture. */
final class Lines {
  /** From here up, scripts and emoji are mostly twice as wide as Latin letters. */
  private static final char FIRST_WIDE = 0x2e80;

  private static final int REPLACEMENT = 0xfffd;

  private Lines() {}

  /** The text without what XML forbids, or what would reorder the text around it. */
  static String printable(String text) {
    StringBuilder clean = new StringBuilder();
    for (int i = 0; i < text.length(); i += Character.charCount(text.codePointAt(i))) {
      int c = text.codePointAt(i);
      boolean control = c < 0x20 || (c >= 0x7f && c < 0xa0);
      boolean invalid = (c >= 0xd800 && c <= 0xdfff) || c == 0xfffe || c == 0xffff;
      boolean reordering = (c >= 0x202a && c <= 0x202e) || (c >= 0x2066 && c <= 0x2069);
      clean.appendCodePoint(control || invalid || reordering ? REPLACEMENT : c);
    }
    return clean.toString();
  }

  /** About how many Latin letters the text is wide; at least 1. */
  static int width(String text) {
    int width = 0;
    for (int i = 0; i < text.length(); i++) {
      width += text.charAt(i) >= FIRST_WIDE && !Character.isSurrogate(text.charAt(i)) ? 2 : 1;
    }
    return Math.max(width, 1);
  }

  static String shortened(String text, int most) {
    return text.codePointCount(0, text.length()) <= most
        ? text
        : text.substring(0, text.offsetByCodePoints(0, most - 3)) + "...";
  }

  /** Breaks at spaces. A word that is too long has a line to itself. */
  static List<String> wrapped(String text, int width) {
    List<String> lines = new ArrayList<>();
    String line = "";
    for (String word : text.split(" ", -1)) {
      if (!line.isEmpty() && width(line + " " + word) > width) {
        lines.add(line);
        line = "";
      }
      line = line.isEmpty() ? word : line + " " + word;
    }
    if (!line.isEmpty()) {
      lines.add(line);
    }
    return lines;
  }
}
