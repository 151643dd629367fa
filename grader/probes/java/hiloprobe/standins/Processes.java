package hiloprobe.standins;

import hiloprobe.play.Game;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.List;
import java.util.Locale;

/** The program's own process, and those that it starts. */
public final class Processes {
    /** What games start to pause or to decorate the screen, on any system. */
    private static final List<String> IDLE = List.of(
            "cmd", "cmd.exe", "cls", "clear", "color", "title", "chcp", "mode", "pause", "sleep", "timeout", "tput", "stty", "reset");

    public static void System_exit(int code) {
        throw Game.current().leave("exit " + (code & 0xff));
    }

    public static void Runtime_exit(Runtime runtime, int code) {
        System_exit(code);
    }

    public static void Runtime_halt(Runtime runtime, int code) {
        Game.current().shutdownHooks.clear();
        System_exit(code);
    }

    public static void Runtime_addShutdownHook(Runtime runtime, Thread hook) {
        Game.current().shutdownHooks.add(hook);
    }

    public static Terminal System_console() {
        return Game.current().keyboard.isBatch ? null : new Terminal();
    }

    public static Process Runtime_exec(Runtime runtime, String command) throws IOException {
        return Runtime_exec(runtime, command.trim().split("\\s+"));
    }

    public static Process Runtime_exec(Runtime runtime, String[] command) throws IOException {
        return ProcessBuilder_start(new ProcessBuilder(command));
    }

    public static Process ProcessBuilder_start(ProcessBuilder builder) throws IOException {
        String line = String.join(" ", builder.command()).replaceFirst("^\\S*sh -c ", "");
        String name = line.split(" ")[0].replaceFirst(".*/", "").toLowerCase(Locale.ROOT);
        if (IDLE.contains(name)) return new Finished();
        // The host's own input holds the grader's commands.
        if (builder.redirectInput() == ProcessBuilder.Redirect.INHERIT) builder.redirectInput(ProcessBuilder.Redirect.DISCARD.file());
        Game.current().screen.flush();
        return builder.start();
    }

    private static final class Finished extends Process {
        @Override
        public OutputStream getOutputStream() {
            return OutputStream.nullOutputStream();
        }

        @Override
        public InputStream getInputStream() {
            return InputStream.nullInputStream();
        }

        @Override
        public InputStream getErrorStream() {
            return InputStream.nullInputStream();
        }

        @Override
        public int waitFor() {
            return 0;
        }

        @Override
        public int exitValue() {
            return 0;
        }

        @Override
        public void destroy() {}
    }
}
