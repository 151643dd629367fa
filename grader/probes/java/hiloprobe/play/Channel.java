package hiloprobe.play;

import java.io.BufferedOutputStream;
import java.io.BufferedReader;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.util.HexFormat;

/** The line protocol with the grader; ../../../README.md describes it. */
final class Channel {
    private static final int PIECE_BYTES = 50_000;
    private static final BufferedReader commands = new BufferedReader(new InputStreamReader(System.in, StandardCharsets.UTF_8));
    /** A turn's output and markers go in one write, since each write wakes the grader. */
    private static final OutputStream out = new BufferedOutputStream(new FileOutputStream(FileDescriptor.out));
    private static final String token = receive();

    static String receive() {
        flush();
        try {
            StringBuilder line = new StringBuilder();
            // Not readLine, which would also end at a carriage return in what is typed.
            for (int next = commands.read(); next != '\n'; next = commands.read()) {
                if (next < 0) System.exit(0);
                line.append((char) next);
            }
            return line.toString();
        } catch (IOException error) {
            throw graderHasGone();
        }
    }

    static void mark(String marker) {
        byte[] bytes = ("\0" + token + " " + marker + "\n").getBytes(StandardCharsets.UTF_8);
        write(bytes, 0, bytes.length);
    }

    /** Sends at least one marker, and as many as the bytes need. */
    static void markInPieces(String marker, byte[] bytes) {
        for (int at = 0; at == 0 || at < bytes.length; at += PIECE_BYTES) {
            mark(marker + " " + HexFormat.of().formatHex(bytes, at, Math.min(bytes.length, at + PIECE_BYTES)));
        }
    }

    static void write(byte[] bytes, int offset, int length) {
        try {
            out.write(bytes, offset, length);
        } catch (IOException error) {
            throw graderHasGone();
        }
    }

    static void flush() {
        try {
            out.flush();
        } catch (IOException error) {
            throw graderHasGone();
        }
    }

    static String fromHex(String hex) {
        return new String(HexFormat.of().parseHex(hex), StandardCharsets.UTF_8);
    }

    private static Error graderHasGone() {
        Runtime.getRuntime().halt(0);
        return new AssertionError();
    }
}
