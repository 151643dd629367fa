package hiloprobe.standins;

import java.util.List;
import java.util.Map;

/** What takes the place of the JDK's own in a program's compiled classes. */
public final class StandIns {
    /** Their `Owner_method` replaces `Owner.method`. That of an instance method takes the instance first. */
    public static final List<Class<?>> METHODS = List.of(Drawing.class, Clocks.class, Pausing.class, Processes.class);

    /** Each is made in place of its parent, which keeps its name for the JDK's methods that take one. */
    public static final List<Class<?>> SUBCLASSES =
            List.of(SteeredRandom.class, Clocks.Today.class, PausingTimer.class, Terminal.Input.class);

    /** These cannot be extended, so the type itself is replaced. */
    public static final Map<String, Class<?>> TYPES = Map.of(
            "java/util/concurrent/ThreadLocalRandom", Generators.ThreadLocal.class,
            "java/security/SecureRandom", Generators.Secure.class,
            "java/util/SplittableRandom", Generators.Splittable.class,
            "java/io/Console", Terminal.class,
            "java/lang/IO", Terminal.Lines.class);

    public static boolean opensWindow(String method) {
        return method.startsWith("JOptionPane_show")
                || method.startsWith("SwingUtilities_invoke")
                || method.startsWith("EventQueue_invoke");
    }
}
