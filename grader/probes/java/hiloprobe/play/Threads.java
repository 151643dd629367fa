package hiloprobe.play;

import java.util.Arrays;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** A game's threads, and their pauses. */
public final class Threads {
    /** How soon what a program printed before it hung is sent. */
    private static final int FLUSH_MS = 20;
    /** Past this, the host retires rather than wait for a thread. That changes only how long marking takes. */
    private static final int UNWIND_MS = 200;
    /** A thread that is passing work to another leaves both idle for a moment. */
    private static final int IDLE_LOOKS = 5;
    private static final long LONGEST_PAUSE = 1L << 55;
    private static final ThreadGroup group = new ThreadGroup("main") {
        @Override
        public void uncaughtException(Thread thread, Throwable error) {
            if (!(error instanceof Game.Over) && !playing.isOver()) playing.noteCrash(error);
        }
    };
    private static volatile Game playing;

    private final Game game;
    /** When each pausing thread wakes. Only pauses move this time on, so the player always answers within a time limit. */
    private final Map<Thread, Long> wakings = new ConcurrentHashMap<>();
    private volatile long paused;
    private Thread main;

    Threads(Game game) {
        this.game = game;
    }

    boolean isMain() {
        return Thread.currentThread() == main;
    }

    /** Returns when the JVM would exit, or when its threads only wait for work that will not come. */
    void run(Runnable program) throws InterruptedException {
        playing = game;
        main = new Thread(group, program, "main");
        main.setContextClassLoader(game.loader);
        main.start();
        for (main.join(FLUSH_MS); main.isAlive() && !game.isOver(); main.join(FLUSH_MS)) Channel.flush();
        for (int idle = 0; !game.isOver() && idle < IDLE_LOOKS && group.activeCount() > 0; Thread.sleep(1)) {
            boolean isKeptAlive = false, isWorking = false;
            for (Thread each : all()) {
                isKeptAlive |= !each.isDaemon();
                isWorking |= isBusy(each) || wakings.containsKey(each);
            }
            if (!isKeptAlive) return;
            idle = isWorking ? 0 : idle + 1;
            Channel.flush();
        }
    }

    /** Takes no time, but lets the other threads do all that they would have done by its end. */
    public void pause(long nanos) throws InterruptedException {
        if (Thread.interrupted()) throw new InterruptedException("sleep interrupted");
        long waking = paused + Math.min(nanos, LONGEST_PAUSE);
        wakings.put(Thread.currentThread(), waking);
        try {
            for (int idle = 0; group.activeCount() > 1 && idle < (isMain() ? 1 : IDLE_LOOKS); ) {
                idle = isNext(waking) ? idle + 1 : 0;
                if (idle == 0 || !isMain()) Thread.sleep(1);
                game.refuseIfOver();
            }
            game.surroundings.pass(Math.max(0, waking - paused));
            paused = Math.max(paused, waking);
        } finally {
            wakings.remove(Thread.currentThread());
        }
    }

    /** False if one lives on, and would disturb the next game. */
    boolean endAll() throws InterruptedException {
        for (Thread each : all()) {
            if (each != main && (game.keyboard.isWaitedFor || !wakings.containsKey(each) && !isBusy(each))) return false;
            each.interrupt();
            each.join(UNWIND_MS);
        }
        return group.activeCount() == 0;
    }

    private boolean isNext(long waking) {
        Thread self = Thread.currentThread();
        for (Thread each : all()) {
            if (each == self) continue;
            Long other = wakings.get(each);
            if (other == null ? isBusy(each) : other < waking || (other == waking && each.getId() < self.getId())) return false;
        }
        return true;
    }

    private static boolean isBusy(Thread thread) {
        return thread.getState() == Thread.State.RUNNABLE;
    }

    private static Thread[] all() {
        Thread[] threads = new Thread[group.activeCount() + 8];
        return Arrays.copyOf(threads, group.enumerate(threads));
    }
}
