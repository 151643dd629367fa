package hiloprobe.play;

import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.util.HexFormat;

/** Keeps the end of stderr, where a trace is. */
final class ErrorOutput extends OutputStream {
    private final byte[] kept = new byte[4000];
    private final Game game;
    private int size;

    ErrorOutput(Game game) {
        this.game = game;
    }

    @Override
    public void write(int oneByte) {
        write(new byte[] {(byte) oneByte}, 0, 1);
    }

    @Override
    public synchronized void write(byte[] bytes, int offset, int length) {
        game.refuseIfOver();
        int fresh = Math.min(length, kept.length);
        int old = Math.min(size, kept.length - fresh);
        System.arraycopy(kept, size - old, kept, 0, old);
        System.arraycopy(bytes, offset + length - fresh, kept, old, fresh);
        size = old + fresh;
    }

    void add(String text) {
        byte[] bytes = text.getBytes(StandardCharsets.UTF_8);
        write(bytes, 0, bytes.length);
    }

    synchronized String takeHex() {
        String hex = HexFormat.of().formatHex(kept, 0, size);
        size = 0;
        return hex;
    }
}
