package hiloprobe.play;

import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;

/** The draws, entropy and clock that a game sees. */
public final class Surroundings {
    private static final int MOST_REPEATS = 16, MOST_EVENTS = 4096, PATIENT_READS = 50, FRACTION_BITS = 53;
    private static final long MILLISECOND = 1_000_000, SECOND = 1000 * MILLISECOND, SLOW_RUNS = 1_000_000;

    private final long run;
    private final SplittableRandom noise;
    private final List<Draw> draws = new ArrayList<>();
    private int nextDraw, repeats, events, clockReads;
    private long elapsed;

    public record Draw(long units, long modulus, long residue) {
        public double fraction() {
            return units * 0x1p-53;
        }

        /** The number of this many bits, up to 63, that is near the fraction and leaves the residue. */
        public long bits(int count) {
            long near = count > FRACTION_BITS ? units << (count - FRACTION_BITS) : units >>> (FRACTION_BITS - count);
            long steered = near - near % modulus + residue;
            return steered >>> count == 0 ? steered : Math.max(0, steered - modulus);
        }

        /**
         * Math.abs and Math.floorMod agree on the remainder of a positive number, so a steered draw is one. Any other
         * may be negative, as the real one is half of the time.
         */
        public long signed(int size) {
            return modulus == 1 && (units & 1) == 1 ? -bits(size - 1) : bits(size - 1);
        }
    }

    Surroundings(long run, String planned) {
        this.run = run;
        noise = new SplittableRandom(run);
        plan(planned);
    }

    synchronized void startTurn(String planned) {
        if (!planned.equals("=")) plan(planned);
        elapsed += run > SLOW_RUNS ? 4 * SECOND : SECOND;
        repeats = clockReads = 0;
    }

    synchronized void rewindDraws() {
        nextDraw = repeats = 0;
    }

    synchronized void pass(long nanos) {
        elapsed += nanos;
    }

    public synchronized void report(String event) {
        if (++events <= MOST_EVENTS) Channel.mark(event);
    }

    /** The seed is null for a generator that the system has seeded. */
    public synchronized Draw draw(String seed) {
        Draw draw;
        if (nextDraw < draws.size()) draw = draws.get(nextDraw++);
        else if (!draws.isEmpty() && repeats++ < MOST_REPEATS) draw = draws.get(draws.size() - 1);
        else draw = new Draw(noise.nextLong() >>> (Long.SIZE - FRACTION_BITS), 1, 0);
        report("draw " + (seed == null ? "system" + run : seed) + " " + draw.units + ":" + draw.modulus + ":" + draw.residue);
        return draw;
    }

    public synchronized void fillWithEntropy(byte[] bytes) {
        report("entropy");
        noise.nextBytes(bytes);
    }

    public synchronized long nanos() {
        if (++clockReads > PATIENT_READS) elapsed += 10 * MILLISECOND;
        // The last term varies the digits below a millisecond, which some programs seed or draw from.
        return 1_700_000_000 * SECOND + run * 1001 * MILLISECOND + elapsed + run % 997 * 1001;
    }

    private void plan(String planned) {
        draws.clear();
        nextDraw = 0;
        if (planned.equals("-")) return;
        for (String each : planned.split(",")) {
            String[] parts = each.split(":");
            draws.add(new Draw(Long.parseLong(parts[0]), Long.parseLong(parts[1]), Long.parseLong(parts[2])));
        }
    }
}
