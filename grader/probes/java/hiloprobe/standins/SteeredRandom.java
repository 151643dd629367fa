package hiloprobe.standins;

import hiloprobe.play.Game;
import hiloprobe.play.Surroundings.Draw;
import java.util.Random;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.LongStream;

/** A generator that gives the plan's draws, one for each number. */
public class SteeredRandom extends Random {
    private static final long serialVersionUID = 1;
    /** Null until the program gives one. */
    private String seed;
    /** Random's constructor sets a seed of its own. */
    private boolean isMade;

    public SteeredRandom() {
        super(0);
        isMade = true;
    }

    public SteeredRandom(long seed) {
        this();
        noteSeed(seed);
    }

    @Override
    public void setSeed(long seed) {
        if (isMade) noteSeed(seed);
    }

    private void noteSeed(long value) {
        seed = Long.toString(value);
        Game.current().surroundings.report("seed");
    }

    private Draw draw() {
        return Game.current().surroundings.draw(seed);
    }

    @Override
    protected int next(int bits) {
        return (int) draw().bits(bits);
    }

    @Override
    public int nextInt() {
        return (int) draw().signed(Integer.SIZE);
    }

    @Override
    public long nextLong() {
        return draw().signed(Long.SIZE);
    }

    @Override
    public int nextInt(int bound) {
        return (int) nextLong(bound);
    }

    @Override
    public int nextInt(int origin, int bound) {
        return (int) nextLong(origin, bound);
    }

    @Override
    public long nextLong(long bound) {
        if (bound <= 0) throw new IllegalArgumentException("bound must be positive");
        return nextLong(0, bound);
    }

    @Override
    public long nextLong(long origin, long bound) {
        if (origin >= bound) throw new IllegalArgumentException("bound must be greater than origin");
        return Math.min(bound - 1, origin + (long) (nextDouble() * ((double) bound - origin)));
    }

    @Override
    public double nextDouble() {
        return draw().fraction();
    }

    @Override
    public float nextFloat() {
        return Math.min((float) nextDouble(), Math.nextDown(1f));
    }

    @Override
    public boolean nextBoolean() {
        return nextDouble() >= 0.5;
    }

    @Override
    public void nextBytes(byte[] bytes) {
        Game.current().surroundings.fillWithEntropy(bytes);
    }

    @Override
    public IntStream ints(int origin, int bound) {
        return IntStream.generate(() -> nextInt(origin, bound));
    }

    @Override
    public IntStream ints(long size, int origin, int bound) {
        return ints(origin, bound).limit(size);
    }

    @Override
    public LongStream longs(long origin, long bound) {
        return LongStream.generate(() -> nextLong(origin, bound));
    }

    @Override
    public LongStream longs(long size, long origin, long bound) {
        return longs(origin, bound).limit(size);
    }

    @Override
    public DoubleStream doubles() {
        return DoubleStream.generate(this::nextDouble);
    }
}
