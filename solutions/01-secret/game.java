// Guess the number.

import java.util.Random;

class Game {
    static final Random generator = new Random();

    // Returns a random whole number from min to max, both included.
    static int randInt(int min, int max) {
        return min + generator.nextInt(max - min + 1);
    }

    public static void main(String[] args) {
        int secret = randInt(1, 100);
    }
}
