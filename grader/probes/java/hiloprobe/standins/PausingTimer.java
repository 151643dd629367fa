package hiloprobe.standins;

import java.util.Collections;
import java.util.Map;
import java.util.Set;
import java.util.Timer;
import java.util.TimerTask;
import java.util.WeakHashMap;
import java.util.concurrent.ConcurrentHashMap;

/** A timer that keeps the game's time. A real one would fire or not by how busy the machine is. */
public class PausingTimer extends Timer {
    private static final Map<TimerTask, Thread> waiting = Collections.synchronizedMap(new WeakHashMap<>());
    private final Set<TimerTask> tasks = ConcurrentHashMap.newKeySet();
    private final boolean isDaemon;

    public PausingTimer() {
        this(false);
    }

    public PausingTimer(String name) {
        this(false);
    }

    public PausingTimer(String name, boolean isDaemon) {
        this(isDaemon);
    }

    public PausingTimer(boolean isDaemon) {
        super(true);
        super.cancel();
        this.isDaemon = isDaemon;
    }

    static boolean cancel(TimerTask task) {
        Thread thread = waiting.remove(task);
        if (thread != null && thread != Thread.currentThread()) thread.interrupt();
        return thread != null;
    }

    @Override
    public void cancel() {
        for (TimerTask task : tasks) cancel(task);
    }

    @Override
    public void schedule(TimerTask task, long delay) {
        schedule(task, delay, 0);
    }

    @Override
    public void scheduleAtFixedRate(TimerTask task, long delay, long period) {
        schedule(task, delay, period);
    }

    @Override
    public void schedule(TimerTask task, long delay, long period) {
        Thread thread = new Thread(() -> {
            try {
                for (long pause = delay; waiting.containsKey(task); pause = period) {
                    Pausing.Thread_sleep(pause);
                    task.run();
                    if (period == 0) waiting.remove(task);
                }
            } catch (InterruptedException cancelled) {
                waiting.remove(task);
            }
        });
        thread.setDaemon(isDaemon);
        tasks.add(task);
        waiting.put(task, thread);
        thread.start();
    }
}
