package hiloprobe.standins;

import java.nio.ByteBuffer;
import java.util.Collections;
import java.util.List;
import java.util.UUID;
import java.util.random.RandomGenerator;
import java.util.random.RandomGeneratorFactory;

/** The ways to draw without making a generator by its name. */
public final class Drawing {
    public static double Math_random() {
        return new SteeredRandom().nextDouble();
    }

    public static double StrictMath_random() {
        return Math_random();
    }

    public static void Collections_shuffle(List<?> list) {
        Collections.shuffle(list, new SteeredRandom());
    }

    public static RandomGenerator RandomGenerator_getDefault() {
        return new SteeredRandom();
    }

    public static RandomGenerator RandomGenerator_of(String algorithm) {
        return new SteeredRandom();
    }

    public static RandomGenerator RandomGeneratorFactory_create(RandomGeneratorFactory<?> factory) {
        return new SteeredRandom();
    }

    public static RandomGenerator RandomGeneratorFactory_create(RandomGeneratorFactory<?> factory, long seed) {
        return new SteeredRandom(seed);
    }

    public static UUID UUID_randomUUID() {
        ByteBuffer bytes = ByteBuffer.wrap(new Generators.Secure().generateSeed(16));
        return new UUID(bytes.getLong(), bytes.getLong());
    }
}
