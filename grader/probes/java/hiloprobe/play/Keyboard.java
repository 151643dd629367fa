package hiloprobe.play;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.ArrayDeque;
import java.util.HexFormat;
import java.util.Queue;

/** System.in. Like a terminal it gives one line for each read, so that several Scanners can share it. */
public final class Keyboard extends InputStream {
    /** A program that asks this often whether there is input is waiting for it. */
    private static final int PATIENT_POLLS = 50;

    public final boolean isBatch;
    /** The answers to the first waits. */
    final Queue<String> ahead = new ArrayDeque<>();
    Call inPlaceOfFirstWait;
    /** While an object is only being made for a call, it finds no input. */
    boolean isSealed;
    boolean wasRead, wasReadWhenClosed;
    /** The program has asked for a line, and has not been answered. */
    volatile boolean isWaitedFor;
    private final Game game;
    private Throwable closing;
    private byte[] unread = {};
    private int position, polls;
    private boolean hasEnded;

    Keyboard(Game game, boolean isBatch) {
        this.game = game;
        this.isBatch = isBatch;
    }

    @Override
    public int read() throws IOException {
        byte[] one = new byte[1];
        return read(one, 0, 1) < 0 ? -1 : one[0] & 0xff;
    }

    @Override
    public synchronized int read(byte[] bytes, int offset, int length) throws IOException {
        game.refuseIfOver();
        wasRead = true;
        wasReadWhenClosed = closing != null;
        if (wasReadWhenClosed) throw new IOException("Stream closed");
        if (isSealed) throw new Game.Over();
        if (length == 0) return 0;
        if (position == unread.length && !hasEnded) waitForLine();
        int count = Math.min(length, unread.length - position);
        System.arraycopy(unread, position, bytes, offset, count);
        position += count;
        return count == 0 ? -1 : count;
    }

    @Override
    public synchronized int available() {
        game.refuseIfOver();
        if (position == unread.length && !hasEnded && (isBatch || ++polls > PATIENT_POLLS)) waitForLine();
        return unread.length - position;
    }

    @Override
    public void close() {
        if (closing == null) closing = new Throwable();
    }

    String closedAt() {
        for (StackTraceElement frame : closing.getStackTrace()) {
            String place = Crash.placeOf(frame, game.program);
            if (place != null) return place;
        }
        return "its end";
    }

    private void waitForLine() {
        Call call = inPlaceOfFirstWait;
        inPlaceOfFirstWait = null;
        if (call != null) throw call.takeOver();
        isWaitedFor = true;
        Channel.mark("wait " + game.errors.takeHex());
        String answer = ahead.isEmpty() ? Channel.receive() : ahead.peek().equals("stop") ? "stop" : ahead.remove();
        isWaitedFor = false;
        position = polls = 0;
        unread = new byte[0];
        if (answer.equals("stop")) {
            game.shutdownHooks.clear();
            throw game.leave("exit 0");
        }
        if (answer.equals("eof")) hasEnded = true;
        else if (answer.startsWith("data ")) unread = HexFormat.of().parseHex(answer, "data ".length(), answer.length());
        else {
            String[] words = answer.split(" ", 3);
            game.surroundings.startTurn(words[1]);
            unread = (words[2] + "\n").getBytes(StandardCharsets.UTF_8);
        }
    }
}
