package hiloprobe.play;

import java.io.OutputStream;
import java.io.PrintStream;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;

/** One run of the program, as if it had the JVM to itself. */
public final class Game {
    private static volatile Game current;

    public final Surroundings surroundings;
    public final Keyboard keyboard;
    public final Threads threads = new Threads(this);
    public final List<Thread> shutdownHooks = new CopyOnWriteArrayList<>();
    public final OutputStream screen = new Screen();
    final ErrorOutput errors = new ErrorOutput(this);
    final Program program;
    final ProgramLoader loader;
    /** As the `end` marker spells it. Null while the program runs. */
    private volatile String ending;
    private volatile String crash;

    /** Unwinds a thread of a game that is over. It is no Exception, so few programs catch it. */
    static final class Over extends Error {
        private static final long serialVersionUID = 1;

        Over() {
            super(null, null, false, false);
        }
    }

    Game(Program program, ProgramLoader loader, Surroundings surroundings, boolean isBatch) {
        this.program = program;
        this.loader = loader;
        this.surroundings = surroundings;
        keyboard = new Keyboard(this, isBatch);
    }

    /** Unwinds the caller if the game is over, so that nothing after an exit is seen. */
    public static Game current() {
        current.refuseIfOver();
        return current;
    }

    /** Ends the game, and gives the caller something to throw. */
    public Error leave(String how) {
        if (ending == null) runShutdownHooks();
        if (ending == null) ending = how;
        return new Over();
    }

    boolean isOver() {
        return ending != null;
    }

    void refuseIfOver() {
        if (isOver()) throw new Over();
    }

    /** Returns how it ended. */
    String play(String[] args, Call call) throws InterruptedException {
        current = this;
        System.setIn(keyboard);
        System.setOut(new PrintStream(screen, false, StandardCharsets.UTF_8));
        System.setErr(new PrintStream(errors, false, StandardCharsets.UTF_8));
        threads.run(new Runnable() {
            @Override
            public void run() {
                try {
                    if (call != null && call.isAfterSetUp) keyboard.inPlaceOfFirstWait = call;
                    if (call == null || call.isAfterSetUp) runMain(args);
                    else call.make();
                } catch (Throwable error) {
                    noteCrash(error);
                }
            }
        });
        leave(crash == null ? "exit 0" : crash);
        // A window's constructor throws here, and the program may have caught that.
        return loader.hasLoadedWindows && call == null && !keyboard.wasRead ? Crash.WINDOW : ending;
    }

    /** As in the JVM, only the main thread's error decides the ending, and the others run on. */
    void noteCrash(Throwable thrown) {
        if (isOver()) return;
        Crash described = new Crash(thrown, this);
        errors.add(described.trace());
        if (threads.isMain() || described.ending().equals(Crash.WINDOW)) crash = described.ending();
    }

    /** Starts it as Java 25 does, where main need not be public or static, nor take arguments. */
    private void runMain(String[] args) throws ReflectiveOperationException {
        if (program.start().isEmpty()) throw new NoSuchMethodException(Program.NO_MAIN);
        Class<?> start = loader.loadClass(program.start());
        Method main;
        try {
            main = start.getDeclaredMethod("main", String[].class);
        } catch (NoSuchMethodException absent) {
            main = start.getDeclaredMethod("main");
        }
        main.setAccessible(true);
        Object instance = Modifier.isStatic(main.getModifiers()) ? null : Call.instanceOf(start);
        main.invoke(instance, main.getParameterCount() == 0 ? new Object[0] : new Object[] {args});
    }

    private void runShutdownHooks() {
        while (!shutdownHooks.isEmpty()) {
            try {
                shutdownHooks.remove(0).run();
            } catch (RuntimeException | Over error) {
                noteCrash(error);
            }
        }
    }

    private final class Screen extends OutputStream {
        @Override
        public void write(int oneByte) {
            write(new byte[] {(byte) oneByte}, 0, 1);
        }

        @Override
        public void write(byte[] bytes, int offset, int length) {
            refuseIfOver();
            Channel.write(bytes, offset, length);
        }

        @Override
        public void flush() {
            Channel.flush();
        }
    }
}
