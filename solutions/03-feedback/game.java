// Guess the number.

import java.util.Random;
import java.util.Scanner;

class Game {
    static final Random generator = new Random();
    static final Scanner keyboard = new Scanner(System.in);

    // Returns a random whole number from min to max, both included.
    static int randInt(int min, int max) {
        return min + generator.nextInt(max - min + 1);
    }

    public static void main(String[] args) {
        int secret = randInt(1, 100);

        System.out.print("Enter your guess: ");
        int guess = keyboard.nextInt();

        if (guess < secret) {
            System.out.println("Too low! Try again.");
        } else if (guess > secret) {
            System.out.println("Too high! Try again.");
        } else {
            System.out.println("Correct!");
        }
    }
}
