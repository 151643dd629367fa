// Guess the number.

import java.util.Random;

class Game {
    static final Random generator = new Random();

    // Returns a random whole number from min to max, both included.
    static int randInt(int min, int max) {
        // TODO: Replace the 0 with a formula that uses generator.nextInt,
        // min and max.
        return 0;
    }

    public static void main(String[] args) {
        // TODO: Call randInt to draw a number from 1 to 100, and keep it
        // in a variable named secret. Do not print it.
    }
}
