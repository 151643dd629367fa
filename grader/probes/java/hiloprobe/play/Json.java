package hiloprobe.play;

import java.lang.reflect.Array;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;

/** The JDK has no JSON. This reads only what the grader writes, which is right and has no white space. */
final class Json {
    private static final int MOST_DEPTH = 20;

    private final String text;
    private int at;

    private Json(String text) {
        this.text = text;
    }

    static Object read(String text) {
        return new Json(text).value();
    }

    static String write(Object value) {
        return write(value, MOST_DEPTH);
    }

    private Object value() {
        if (skips('"')) return string();
        if (skips('[')) {
            List<Object> list = new ArrayList<>();
            for (; !skips(']'); skips(',')) list.add(value());
            return list;
        }
        if (skips('{')) {
            Map<Object, Object> map = new LinkedHashMap<>();
            for (; !skips('}'); skips(',')) {
                Object key = value();
                skips(':');
                map.put(key, value());
            }
            return map;
        }
        int start = at;
        while (",]}".indexOf(text.charAt(at)) < 0) at++;
        String word = text.substring(start, at);
        if (word.equals("null")) return null;
        if (word.equals("true") || word.equals("false")) return Boolean.valueOf(word);
        double number = Double.parseDouble(word);
        return number == (long) number ? (Object) (long) number : (Object) number;
    }

    private String string() {
        StringBuilder string = new StringBuilder();
        while (!skips('"')) {
            if (!skips('\\')) string.append(text.charAt(at++));
            else if (skips('u')) string.append((char) Integer.parseInt(text, at, at += 4, 16));
            else string.append("\"\\/\b\f\n\r\t".charAt("\"\\/bfnrt".indexOf(text.charAt(at++))));
        }
        return string.toString();
    }

    private boolean skips(char expected) {
        if (text.charAt(at) != expected) return false;
        at++;
        return true;
    }

    private static String write(Object value, int depth) {
        if (value == null || value instanceof Boolean) return String.valueOf(value);
        if (value instanceof Number number && Double.isFinite(number.doubleValue())) return number.toString();
        if (value instanceof CharSequence || value instanceof Character) return quote(value.toString());
        if (value instanceof Collection<?> collection) value = collection.toArray();
        if (value.getClass().isArray() && depth > 0) {
            StringJoiner items = new StringJoiner(",", "[", "]");
            for (int at = 0; at < Array.getLength(value); at++) items.add(write(Array.get(value, at), depth - 1));
            return items.toString();
        }
        if (value instanceof Map<?, ?> map && depth > 0) {
            StringJoiner entries = new StringJoiner(",", "{", "}");
            for (Map.Entry<?, ?> each : map.entrySet()) entries.add(quote(String.valueOf(each.getKey())) + ":" + write(each.getValue(), depth - 1));
            return entries.toString();
        }
        // An object's own text may hold its address, which changes from run to run.
        return "{\"$\":" + quote(value.toString().replaceFirst("@\\p{XDigit}+$", "")) + "}";
    }

    private static String quote(String text) {
        StringBuilder quoted = new StringBuilder("\"");
        for (char each : text.toCharArray()) {
            if (each < ' ' || each == '"' || each == '\\') quoted.append("\\u").append(Integer.toHexString(0x10000 | each), 1, 5);
            else quoted.append(each);
        }
        return quoted + "\"";
    }
}
