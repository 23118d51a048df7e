package lightsout.web;

import java.io.ByteArrayOutputStream;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.Map;
import lightsout.BadInputException;
import lightsout.text.Sentences;

/**
 * Named strings in the form {@code name=value&name=value}, percent-encoded as UTF-8. Share links
 * and the page's requests both take this form. A plus sign is itself, since boards are typed with
 * it.
 */
final class Fields {
  private static final String HEX = "0123456789ABCDEF";

  /** Besides letters and digits, what survives in a link that is pasted into a chat or a mail. */
  private static final String PLAIN = "-./,:";

  private final Map<String, String> values;

  private Fields(Map<String, String> values) {
    this.values = values;
  }

  static Fields parse(String text) {
    Map<String, String> values = new LinkedHashMap<>();
    for (int from = 0, to; from < text.length(); from = to + 1) {
      to = end(text, '&', from);
      String field = text.substring(from, to);
      int equals = end(field, '=', 0);
      String name = decode(field.substring(0, equals));
      String value = decode(field.substring(Math.min(equals + 1, field.length())));
      if (!field.isEmpty() && values.put(name, value) != null) {
        throw new BadInputException("the link gives " + quoted(name) + " twice; keep one");
      }
    }
    return new Fields(values);
  }

  private static int end(String text, char mark, int from) {
    int at = text.indexOf(mark, from);
    return at < 0 ? text.length() : at;
  }

  static String quoted(String name) {
    return "'" + Sentences.printable(name.length() > 30 ? name.substring(0, 30) + "…" : name) + "'";
  }

  private static String decode(String text) {
    StringBuilder out = new StringBuilder();
    for (int at = 0; at < text.length(); ) {
      int escape = end(text, '%', at);
      out.append(text, at, escape);
      ByteArrayOutputStream bytes = new ByteArrayOutputStream();
      for (at = escape; at < text.length() && text.charAt(at) == '%'; at += 3) {
        bytes.write(hexDigit(text, at + 1) << 4 | hexDigit(text, at + 2));
      }
      String decoded = new String(bytes.toByteArray(), StandardCharsets.UTF_8);
      if (!Arrays.equals(decoded.getBytes(StandardCharsets.UTF_8), bytes.toByteArray())) {
        throw damaged();
      }
      out.append(decoded);
    }
    return out.toString();
  }

  private static int hexDigit(String text, int at) {
    int digit =
        at < text.length() && text.charAt(at) < 128 ? Character.digit(text.charAt(at), 16) : -1;
    if (digit < 0) {
      throw damaged();
    }
    return digit;
  }

  private static BadInputException damaged() {
    return new BadInputException(
        "the link is cut short or damaged at a % sign; copy the whole of it again");
  }

  static String write(Map<String, String> values) {
    StringBuilder out = new StringBuilder();
    values.forEach(
        (name, value) -> {
          out.append(out.length() == 0 ? "" : "&").append(name).append(value.isEmpty() ? "" : "=");
          for (byte b : value.getBytes(StandardCharsets.UTF_8)) {
            if (b > 0 && (Character.isLetterOrDigit(b) || PLAIN.indexOf(b) >= 0)) {
              out.append((char) b);
            } else {
              out.append('%').append(HEX.charAt(b >> 4 & 15)).append(HEX.charAt(b & 15));
            }
          }
        });
    return out.toString();
  }

  /** A copy that the caller may change. */
  Map<String, String> toMap() {
    return new LinkedHashMap<>(values);
  }

  boolean has(String name) {
    return values.containsKey(name);
  }

  /** The value, or "" if there is none. */
  String text(String name) {
    return values.getOrDefault(name, "");
  }

  boolean flag(String name) {
    return text(name).equals("true");
  }

  long longNumber(String name) {
    return parseNumber(text(name));
  }

  int number(String name) {
    return (int) Math.min(longNumber(name), Integer.MAX_VALUE);
  }

  /** Numbers apart by commas. */
  long[] numbers(String name) {
    String list = text(name);
    int count = list.isEmpty() ? 0 : 1;
    for (int at = list.indexOf(','); at >= 0; at = list.indexOf(',', at + 1)) {
      count++;
    }
    long[] numbers = new long[count];
    for (int i = 0, from = 0; i < count; i++) {
      int to = end(list, ',', from);
      numbers[i] = parseNumber(list.substring(from, to));
      from = to + 1;
    }
    return numbers;
  }

  private static long parseNumber(String text) {
    try {
      long number = Long.parseLong(text);
      if (number >= 0) {
        return number;
      }
    } catch (NumberFormatException e) {
      // Refused below, like a negative number.
    }
    throw new BadInputException("a whole number is needed here, not " + quoted(text));
  }
}
