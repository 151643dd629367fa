package hiloprobe.standins;

import hiloprobe.play.Game;
import java.time.Duration;
import java.util.TimerTask;
import java.util.concurrent.TimeUnit;

/** The ways to pause. */
public final class Pausing {
    public static void Thread_sleep(long millis) throws InterruptedException {
        if (millis < 0) throw new IllegalArgumentException("timeout value is negative");
        TimeUnit_sleep(TimeUnit.MILLISECONDS, millis);
    }

    public static void Thread_sleep(long millis, int nanos) throws InterruptedException {
        Thread_sleep(millis);
    }

    public static void Thread_sleep(Duration length) throws InterruptedException {
        TimeUnit_sleep(TimeUnit.MILLISECONDS, length.toMillis());
    }

    public static void TimeUnit_sleep(TimeUnit unit, long length) throws InterruptedException {
        Game.current().threads.pause(Math.max(0, unit.toNanos(length)));
    }

    public static void LockSupport_parkNanos(long nanos) {
        try {
            TimeUnit_sleep(TimeUnit.NANOSECONDS, nanos);
        } catch (InterruptedException interruption) {
            Thread.currentThread().interrupt();
        }
    }

    public static boolean TimerTask_cancel(TimerTask task) {
        return PausingTimer.cancel(task);
    }
}
