package hiloprobe.standins;

import hiloprobe.play.Game;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.ZonedDateTime;
import java.util.Calendar;
import java.util.Date;

/** The ways to read the time. */
public final class Clocks {
    @SuppressWarnings("serial")
    public static class Today extends Date {
        public Today() {
            super(System_currentTimeMillis());
        }

        public Today(long millis) {
            super(millis);
        }
    }

    public static long System_nanoTime() {
        return Game.current().surroundings.nanos();
    }

    public static long System_currentTimeMillis() {
        return System_nanoTime() / 1_000_000;
    }

    public static Instant Instant_now() {
        return Instant.ofEpochSecond(0, System_nanoTime());
    }

    public static ZonedDateTime ZonedDateTime_now(ZoneId zone) {
        return Instant_now().atZone(zone);
    }

    public static ZonedDateTime ZonedDateTime_now() {
        return ZonedDateTime_now(ZoneOffset.UTC);
    }

    public static LocalDateTime LocalDateTime_now() {
        return ZonedDateTime_now().toLocalDateTime();
    }

    public static LocalDate LocalDate_now() {
        return ZonedDateTime_now().toLocalDate();
    }

    public static LocalTime LocalTime_now() {
        return ZonedDateTime_now().toLocalTime();
    }

    public static Calendar Calendar_getInstance() {
        Calendar calendar = Calendar.getInstance();
        calendar.setTimeInMillis(System_currentTimeMillis());
        return calendar;
    }
}
