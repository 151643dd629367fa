// Guess the number.

import java.util.Random;
import java.util.Scanner;

class Game {
    static final Random generator = new Random();
    static final Scanner keyboard = new Scanner(System.in);

    static final int MAX_ATTEMPTS = 7;

    // Returns a random whole number from min to max, both included.
    static int randInt(int min, int max) {
        return min + generator.nextInt(max - min + 1);
    }

    public static void main(String[] args) {
        System.out.println("Choose Difficulty:");
        System.out.println("1. Easy   (1 - 50)");
        System.out.println("2. Medium (1 - 100)");
        System.out.println("3. Hard   (1 - 500)");
        System.out.println();
        System.out.print("Enter choice: ");
        int choice = keyboard.nextInt();

        int top = 100;
        if (choice == 1) {
            top = 50;
        } else if (choice == 3) {
            top = 500;
        }

        int secret = randInt(1, top);
        int attempts = 0;
        boolean won = false;

        while (!won && attempts < MAX_ATTEMPTS) {
            System.out.print("Enter your guess: ");
            int guess = keyboard.nextInt();
            attempts++;

            if (guess < secret) {
                System.out.println("Too low! Try again.");
            } else if (guess > secret) {
                System.out.println("Too high! Try again.");
            } else {
                System.out.println("Correct!");
                won = true;
            }

            int remaining = MAX_ATTEMPTS - attempts;
            if (!won && remaining > 0) {
                System.out.println("Attempts remaining: " + remaining);
            }
        }

        if (!won) {
            System.out.println("Game over! The number was " + secret + ".");
        }
    }
}
