package hiloprobe.standins;

/** The JDK's other generators, with the ways in which each is made. */
public final class Generators {
    @SuppressWarnings("serial")
    public static final class ThreadLocal extends SteeredRandom {
        public static ThreadLocal current() {
            return new ThreadLocal();
        }
    }

    /** A seed only adds to its entropy, so it stays unpredictable. */
    @SuppressWarnings("serial")
    public static class Secure extends SteeredRandom {
        public Secure() {}

        public Secure(byte[] seed) {}

        public static Secure getInstanceStrong() {
            return new Secure();
        }

        public static Secure getInstance(String algorithm) {
            return new Secure();
        }

        public static Secure getInstance(String algorithm, String provider) {
            return new Secure();
        }

        @Override
        public void setSeed(long seed) {}

        public void setSeed(byte[] seed) {}

        public byte[] generateSeed(int length) {
            byte[] bytes = new byte[length];
            nextBytes(bytes);
            return bytes;
        }
    }

    @SuppressWarnings("serial")
    public static final class Splittable extends SteeredRandom {
        public Splittable() {}

        public Splittable(long seed) {
            super(seed);
        }

        public Splittable split() {
            return this;
        }
    }
}
