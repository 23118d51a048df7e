package lightsout.web;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import lightsout.BadInputException;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSObject;
import org.teavm.jso.core.JSArray;
import org.teavm.jso.core.JSBoolean;
import org.teavm.jso.core.JSMapLike;
import org.teavm.jso.core.JSNumber;
import org.teavm.jso.core.JSObjects;
import org.teavm.jso.core.JSString;

/** Parses puzzle files with the browser's JSON, into the plain values that the library takes. */
final class BrowserJson {
  /** A puzzle file nests three deep, and WebAssembly cannot catch a stack overflow. */
  private static final int MAX_DEPTH = 16;

  private BrowserJson() {}

  static @Nullable Object parse(String text) {
    JSObject parsed = parseOrError(text);
    if (kind(parsed).equals("Error")) {
      throw new BadInputException("this puzzle file is not valid JSON: " + message(parsed));
    }
    return convert(parsed, 0);
  }

  @SuppressWarnings("unchecked")
  private static @Nullable Object convert(JSObject value, int depth) {
    if (depth > MAX_DEPTH) {
      throw new BadInputException("this puzzle file's brackets nest too deeply");
    }
    return switch (kind(value)) {
      case "String" -> ((JSString) value).stringValue();
      case "Number" -> ((JSNumber) value).doubleValue();
      case "Boolean" -> ((JSBoolean) value).booleanValue();
      case "Array" -> list((JSArray<JSObject>) value, depth);
      case "Object" -> map((JSMapLike<JSObject>) value, depth);
      default -> null;
    };
  }

  private static List<@Nullable Object> list(JSArray<JSObject> array, int depth) {
    List<@Nullable Object> list = new ArrayList<>();
    for (int i = 0; i < array.getLength(); i++) {
      list.add(convert(array.get(i), depth + 1));
    }
    return list;
  }

  private static Map<String, @Nullable Object> map(JSMapLike<JSObject> object, int depth) {
    Map<String, @Nullable Object> map = new LinkedHashMap<>();
    for (String key : JSObjects.getOwnPropertyNames(object)) {
      map.put(key, convert(object.get(key), depth + 1));
    }
    return map;
  }

  @JSBody(params = "text", script = "try { return JSON.parse(text); } catch (e) { return e; }")
  private static native JSObject parseOrError(String text);

  @JSBody(params = "value", script = "return Object.prototype.toString.call(value).slice(8, -1);")
  private static native String kind(JSObject value);

  @JSBody(params = "error", script = "return error.message;")
  private static native String message(JSObject error);
}
