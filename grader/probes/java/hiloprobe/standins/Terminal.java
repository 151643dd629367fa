package hiloprobe.standins;

import hiloprobe.play.Game;
import java.io.ByteArrayOutputStream;
import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.Flushable;
import java.io.IOError;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.PrintWriter;
import java.io.Reader;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;

/** java.io.Console, and the other ways to the keyboard that pass System.in by. */
public final class Terminal implements Flushable {
    private final PrintWriter writer = new PrintWriter(Game.current().screen, true, StandardCharsets.UTF_8);

    public PrintWriter writer() {
        return writer;
    }

    public Reader reader() {
        return new InputStreamReader(Game.current().keyboard, StandardCharsets.UTF_8);
    }

    public Terminal format(String format, Object... values) {
        writer.format(format, values);
        return this;
    }

    public Terminal printf(String format, Object... values) {
        return format(format, values);
    }

    public String readLine() {
        flush();
        return lineFrom(Game.current().keyboard);
    }

    public String readLine(String format, Object... values) {
        return format(format, values).readLine();
    }

    public char[] readPassword() {
        return readPassword("");
    }

    public char[] readPassword(String format, Object... values) {
        String line = readLine(format, values);
        return line == null ? null : line.toCharArray();
    }

    public Charset charset() {
        return StandardCharsets.UTF_8;
    }

    public boolean isTerminal() {
        return true;
    }

    @Override
    public void flush() {
        writer.flush();
    }

    private static String lineFrom(InputStream in) {
        ByteArrayOutputStream line = new ByteArrayOutputStream();
        try {
            for (int next = in.read(); next != '\n'; next = in.read()) {
                if (next < 0) return line.size() == 0 ? null : line.toString(StandardCharsets.UTF_8);
                if (next != '\r') line.write(next);
            }
        } catch (IOException error) {
            throw new IOError(error);
        }
        return line.toString(StandardCharsets.UTF_8);
    }

    /** java.lang.IO, which would keep reading from the first game's keyboard. */
    public static final class Lines {
        public static void print(Object value) {
            System.out.print(value);
        }

        public static void println(Object value) {
            System.out.println(value);
        }

        public static void println() {
            System.out.println();
        }

        public static String readln() {
            return lineFrom(System.in);
        }

        public static String readln(String prompt) {
            print(prompt);
            return readln();
        }
    }

    /** A stream on FileDescriptor.in. */
    public static class Input extends FileInputStream {
        private final InputStream source;

        public Input(FileDescriptor descriptor) {
            super(new FileDescriptor());
            source = descriptor == FileDescriptor.in ? Game.current().keyboard : new FileInputStream(descriptor);
        }

        @Override
        public int read() throws IOException {
            return source.read();
        }

        @Override
        public int read(byte[] bytes) throws IOException {
            return source.read(bytes);
        }

        @Override
        public int read(byte[] bytes, int offset, int length) throws IOException {
            return source.read(bytes, offset, length);
        }

        @Override
        public int available() throws IOException {
            return source.available();
        }
    }
}
