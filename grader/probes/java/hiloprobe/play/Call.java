package hiloprobe.play;

import hiloprobe.standins.SteeredRandom;
import java.io.BufferedReader;
import java.io.InputStreamReader;
import java.lang.reflect.Array;
import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.Scanner;
import java.util.random.RandomGenerator;

/** Calls one method of a program, in whichever class it is, static or not, private or not. */
final class Call {
    /** What Java programs pass to a method where others use a global. These parameters are not counted. */
    private static final List<Class<?>> TOOLS = List.of(Scanner.class, BufferedReader.class, Random.class, RandomGenerator.class);

    final boolean isAfterSetUp;
    private final Game game;
    private final String[] names;
    private final boolean isTyped;
    private final List<?> values;

    Call(Game game, String text, String typedValues) {
        this.game = game;
        isAfterSetUp = text.startsWith("+");
        isTyped = typedValues != null;
        String[] parts = text.substring(isAfterSetUp ? 1 : 0).split(",", 2);
        names = parts[0].split("\\|");
        values = (List<?>) Json.read(isTyped ? Channel.fromHex(typedValues) : "[" + (parts.length > 1 ? parts[1] : "") + "]");
    }

    /** Makes the call from within the program's first read, and gives something to throw. */
    Error takeOver() {
        try {
            renewReaders();
            make();
        } catch (Throwable error) {
            game.noteCrash(error);
            return game.leave(new Crash(error, game).ending());
        }
        return game.leave("exit 0");
    }

    void make() throws ReflectiveOperationException {
        List<Method> named = methodsNamed();
        // A method that takes these very types comes before one that they can be widened for.
        for (boolean widens : new boolean[] {false, true}) {
            for (Method method : named) {
                Object[] arguments = argumentsFor(method, widens);
                if (arguments == null) continue;
                invoke(method, arguments);
                return;
            }
        }
        Channel.mark(named.isEmpty() ? "called missing" : "called other-parameters");
    }

    /** Made by its simplest constructor, with zero or nothing for what that asks. */
    static Object instanceOf(Class<?> type) throws ReflectiveOperationException {
        Constructor<?> simplest = null;
        for (Constructor<?> each : type.getDeclaredConstructors()) {
            if (simplest == null || each.getParameterCount() < simplest.getParameterCount()) simplest = each;
        }
        if (simplest == null) throw new InstantiationException(type.getName());
        Class<?>[] types = simplest.getParameterTypes();
        Object[] arguments = new Object[types.length];
        for (int at = 0; at < types.length; at++) {
            arguments[at] = TOOLS.contains(types[at]) ? tool(types[at]) : Array.get(Array.newInstance(types[at], 1), 0);
        }
        simplest.setAccessible(true);
        return simplest.newInstance(arguments);
    }

    private void invoke(Method method, Object[] arguments) throws ReflectiveOperationException {
        Class.forName(method.getDeclaringClass().getName(), true, game.loader);
        Object instance = Modifier.isStatic(method.getModifiers()) ? null : receiver(method.getDeclaringClass());
        game.surroundings.rewindDraws();
        Channel.mark("calling");
        method.setAccessible(true);
        Object result = method.invoke(instance, arguments);
        if (!isTyped) {
            Channel.mark("called returned " + (result instanceof Boolean truth ? (truth ? 1 : 0) : result instanceof Number ? result : ""));
            return;
        }
        List<Object> answer = new ArrayList<>();
        answer.add(result);
        for (int at = 0; at < arguments.length; at++) if (!TOOLS.contains(method.getParameterTypes()[at])) answer.add(arguments[at]);
        Channel.markInPieces("giving", Json.write(answer).getBytes(StandardCharsets.UTF_8));
        Channel.mark("called gave");
    }

    /** A constructor may play the whole game, or refuse our zeros. The object is then made without it. */
    private Object receiver(Class<?> type) throws ReflectiveOperationException {
        game.keyboard.isSealed = true;
        try {
            return instanceOf(type);
        } catch (InvocationTargetException refusal) {
            Field only = Class.forName("sun.misc.Unsafe").getDeclaredField("theUnsafe");
            only.setAccessible(true);
            Object bare = only.getType().getMethod("allocateInstance", Class.class).invoke(only.get(null), type);
            giveTools(type, bare);
            renewReaders();
            return bare;
        } finally {
            game.keyboard.isSealed = false;
        }
    }

    /** The program's own reader is in the middle of a read. */
    private void renewReaders() throws ReflectiveOperationException {
        for (Program.Part part : game.program.parts()) giveTools(game.loader.loadClass(part.name()), null);
    }

    /** Sets the static fields, or those of an instance. */
    private static void giveTools(Class<?> type, Object instance) throws IllegalAccessException {
        for (Field field : type.getDeclaredFields()) {
            boolean isStatic = Modifier.isStatic(field.getModifiers());
            if (!TOOLS.contains(field.getType()) || isStatic != (instance == null) || type.isInterface()) continue;
            field.setAccessible(true);
            field.set(instance, tool(field.getType()));
        }
    }

    private List<Method> methodsNamed() throws ClassNotFoundException {
        List<Method> found = new ArrayList<>();
        for (String name : names) {
            for (Program.Part part : game.program.parts()) {
                int from = found.size();
                for (Method each : game.loader.loadClass(part.name()).getDeclaredMethods()) {
                    if (each.getName().equals(name) && !Modifier.isAbstract(each.getModifiers())) found.add(each);
                }
                // The JVM lists overloads in no fixed order.
                if (found.size() - from > 1) found.subList(from, found.size()).sort(Comparator.comparing(Method::toString));
            }
        }
        return found;
    }

    /** Null if the values do not fit. */
    private Object[] argumentsFor(Method method, boolean widens) {
        Object[] arguments = new Object[method.getParameterCount()];
        int next = 0;
        try {
            for (int at = 0; at < arguments.length; at++) {
                Class<?> type = method.getParameterTypes()[at];
                if (TOOLS.contains(type)) arguments[at] = tool(type);
                else if (next == values.size()) return null;
                else arguments[at] = Values.convert(values.get(next++), method.getGenericParameterTypes()[at], widens);
            }
        } catch (Values.Misfit misfit) {
            return null;
        }
        return next == values.size() ? arguments : null;
    }

    private static Object tool(Class<?> type) {
        if (type == Scanner.class) return new Scanner(System.in);
        return type == BufferedReader.class ? new BufferedReader(new InputStreamReader(System.in)) : new SteeredRandom();
    }
}
