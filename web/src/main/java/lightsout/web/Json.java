package lightsout.web;

import java.util.LinkedHashMap;
import java.util.Map;
import lightsout.Cells;
import org.jspecify.annotations.Nullable;

/** A JSON object under construction. Only the page reads it; see {@code types.d.ts}. */
final class Json {
  private final Map<String, Object> fields = new LinkedHashMap<>();

  /** Adds a string, number, boolean, array of numbers, list, map, {@link Cells} or object. */
  Json put(String name, Object value) {
    fields.put(name, value);
    return this;
  }

  static Json text(String text) {
    return new Json().put("text", text);
  }

  @Override
  public String toString() {
    return write(fields);
  }

  static String write(Object value) {
    StringBuilder out = new StringBuilder();
    write(value, out);
    return out.toString();
  }

  private static void write(@Nullable Object value, StringBuilder out) {
    if (value instanceof String text) {
      writeString(text, out);
    } else if (value instanceof Json object) {
      write(object.fields, out);
    } else if (value instanceof Map<?, ?> map) {
      out.append('{');
      for (Map.Entry<?, ?> field : map.entrySet()) {
        write(field.getKey(), out);
        write(field.getValue(), out.append(':'));
        out.append(',');
      }
      close(out, '}');
    } else if (!writeArray(value, out)) {
      out.append(value);
    }
  }

  private static boolean writeArray(@Nullable Object value, StringBuilder out) {
    int start = out.length();
    out.append('[');
    if (value instanceof Iterable<?> items) {
      for (Object item : items) {
        write(item, out);
        out.append(',');
      }
    } else if (value instanceof Cells cells) {
      for (long index = 0; index < cells.size(); index++) {
        out.append(cells.get(index)).append(',');
      }
    } else if (value instanceof int[] numbers) {
      for (int number : numbers) {
        out.append(number).append(',');
      }
    } else if (value instanceof long[] numbers) {
      for (long number : numbers) {
        out.append(number).append(',');
      }
    } else if (value instanceof double[] numbers) {
      for (double number : numbers) {
        // Thousandths of a tile are finer than any screen, and print alike on every platform.
        out.append((long) Math.floor(number * 1000 + 0.5)).append("e-3,");
      }
    } else {
      out.setLength(start);
      return false;
    }
    close(out, ']');
    return true;
  }

  private static void close(StringBuilder out, char bracket) {
    if (out.charAt(out.length() - 1) == ',') {
      out.setLength(out.length() - 1);
    }
    out.append(bracket);
  }

  private static void writeString(String text, StringBuilder out) {
    out.append('"');
    for (int i = 0; i < text.length(); i++) {
      char c = text.charAt(i);
      if (c < ' ') {
        out.append(c < 0x10 ? "\\u000" : "\\u00").append(Integer.toHexString(c));
      } else {
        out.append(c == '"' || c == '\\' ? "\\" : "").append(c);
      }
    }
    out.append('"');
  }
}
