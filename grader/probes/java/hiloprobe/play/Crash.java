package hiloprobe.play;

import java.lang.reflect.InvocationTargetException;

/** An error that nothing caught, told by the program's own lines. */
final class Crash {
    /** The grader gives no mark for these two endings. */
    static final String WINDOW = "error hilo-window", OUR_FAULT = "error hilo-fault";
    private static final int MOST_FRAMES = 5, MOST_MESSAGE = 1000;

    private final Throwable error;
    private final Game game;

    Crash(Throwable thrown, Game game) {
        while (thrown.getCause() != null
                && (thrown instanceof InvocationTargetException || thrown instanceof ExceptionInInitializerError)) {
            thrown = thrown.getCause();
        }
        error = thrown;
        this.game = game;
    }

    String ending() {
        String name = error.getClass().getName();
        if (name.equals("java.awt.HeadlessException")) return WINDOW;
        // The classes were all compiled together a moment ago, so only a stand-in or a small JDK can lack something.
        if (error instanceof LinkageError) return game.loader.hasLoadedWindows ? WINDOW : OUR_FAULT;
        return "error " + name.substring(name.lastIndexOf('.') + 1);
    }

    String trace() {
        String said = error.toString();
        StringBuilder text = new StringBuilder("Exception in thread \"" + Thread.currentThread().getName() + "\" ");
        text.append(said, 0, Math.min(said.length(), MOST_MESSAGE));
        if (game.keyboard.wasReadWhenClosed) text.append(" [System.in was closed at " + game.keyboard.closedAt() + "]");
        int shown = 0;
        for (StackTraceElement frame : error.getStackTrace()) {
            String place = placeOf(frame, game.program);
            if (place == null || shown++ >= MOST_FRAMES) continue;
            text.append("\n\tat " + frame.getClassName() + "." + frame.getMethodName() + "(" + place + ")");
        }
        return text + "\n";
    }

    /** Null for a frame that is not the program's. */
    static String placeOf(StackTraceElement frame, Program program) {
        Program.Part part = program.part(frame.getClassName());
        return part == null ? null : part.path() + ":" + frame.getLineNumber();
    }
}
