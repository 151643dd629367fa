package hiloprobe.play;

import java.lang.invoke.MethodType;
import java.lang.reflect.Array;
import java.lang.reflect.GenericArrayType;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.lang.reflect.WildcardType;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.LinkedList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** Turns what JSON holds into the types that a method declares. */
final class Values {
    static final class Misfit extends Exception {
        private static final long serialVersionUID = 1;
    }

    static Object convert(Object value, Type type, boolean widens) throws Misfit {
        if (type instanceof WildcardType any) return convert(value, any.getUpperBounds()[0], widens);
        Class<?> kind = MethodType.methodType(classOf(type)).wrap().returnType();
        if (value instanceof List<?> list) return kind.isArray() ? array(list, type, widens) : list(list, type, widens);
        if (value instanceof Map<?, ?> map) {
            Map<Object, Object> made = kind.isAssignableFrom(LinkedHashMap.class) ? new LinkedHashMap<>() : new TreeMap<>();
            for (Map.Entry<?, ?> each : map.entrySet()) made.put(each.getKey(), convert(each.getValue(), argument(type, 1), widens));
            value = made;
        }
        if (value instanceof Long whole && whole == whole.intValue() && kind.isAssignableFrom(Integer.class)) return whole.intValue();
        if (value instanceof Long whole && whole == whole.intValue() && kind == Long.class && !widens) throw new Misfit();
        if (kind.isInstance(value)) return value;
        if (widens) {
            if (value instanceof Number number && kind == Double.class) return number.doubleValue();
            if (value instanceof Number number && kind == Float.class) return number.floatValue();
            if (value instanceof Long whole && kind == Short.class && whole == whole.shortValue()) return whole.shortValue();
            if (value instanceof Boolean truth && kind == Integer.class) return truth ? 1 : 0;
            if (value instanceof String text && kind == Character.class && text.length() == 1) return text.charAt(0);
            if (value instanceof String text && kind == char[].class) return text.toCharArray();
        }
        throw new Misfit();
    }

    private static Object array(List<?> values, Type type, boolean widens) throws Misfit {
        Type element = type instanceof GenericArrayType generic ? generic.getGenericComponentType() : classOf(type).getComponentType();
        Object array = Array.newInstance(classOf(element), values.size());
        for (int at = 0; at < values.size(); at++) Array.set(array, at, convert(values.get(at), element, widens));
        return array;
    }

    private static Object list(List<?> values, Type type, boolean widens) throws Misfit {
        Collection<Object> list = classOf(type).isAssignableFrom(ArrayList.class) ? new ArrayList<>() : new LinkedList<>();
        if (!classOf(type).isInstance(list)) throw new Misfit();
        for (Object each : values) list.add(convert(each, argument(type, 0), widens));
        return list;
    }

    private static Type argument(Type type, int index) {
        Type[] arguments = type instanceof ParameterizedType generic ? generic.getActualTypeArguments() : new Type[0];
        return index < arguments.length ? arguments[index] : Object.class;
    }

    private static Class<?> classOf(Type type) {
        if (type instanceof ParameterizedType generic) return classOf(generic.getRawType());
        if (type instanceof GenericArrayType array) return classOf(array.getGenericComponentType()).arrayType();
        return type instanceof Class<?> plain ? plain : Object.class;
    }
}
