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

    // Asks until the player types a whole number.
    static int readNumber(String prompt) {
        while (true) {
            System.out.print(prompt);
            if (!keyboard.hasNextLine()) {
                System.exit(0); // The input has ended, so no answer can come.
            }
            try {
                return Integer.parseInt(keyboard.nextLine().trim());
            } catch (NumberFormatException notANumber) {
                System.out.println("Please type a whole number.");
            }
        }
    }

    // Returns -1 for a low guess, 1 for a high one and 0 for the right one.
    static int checkGuess(int guess, int number) {
        if (guess < number) {
            return -1;
        }
        if (guess > number) {
            return 1;
        }
        return 0;
    }

    // Asks for a level, and returns the top of its range.
    static int chooseDifficulty() {
        System.out.println("Choose Difficulty:");
        System.out.println("1. Easy   (1 - 50)");
        System.out.println("2. Medium (1 - 100)");
        System.out.println("3. Hard   (1 - 500)");
        System.out.println();
        int choice = readNumber("Enter choice: ");

        if (choice == 1) {
            return 50;
        }
        if (choice == 3) {
            return 500;
        }
        return 100;
    }

    static void printGameReport(int number, int attempts, int score, boolean won) {
        System.out.println("===============================");
        System.out.println("         GAME RESULT");
        System.out.println("===============================");
        System.out.println("Correct Number : " + number);
        System.out.println("Total Attempts : " + attempts);
        System.out.println("Final Score    : " + score);
        System.out.println("-------------------------------");
        if (won) {
            System.out.println("Result         : You guessed it!");
        } else {
            System.out.println("Result         : Out of attempts");
        }
        System.out.println("===============================");
    }

    public static void main(String[] args) {
        int top = chooseDifficulty();
        int secret = randInt(1, top);
        int attempts = 0;
        boolean won = false;

        while (!won && attempts < MAX_ATTEMPTS) {
            int guess = readNumber("Enter your guess: ");
            attempts++;

            int verdict = checkGuess(guess, secret);
            if (verdict < 0) {
                System.out.println("Too low! Try again.");
            } else if (verdict > 0) {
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

        int score = 0;
        if (won) {
            score = 100 - 10 * attempts;
        } else {
            System.out.println("Game over! The number was " + secret + ".");
        }
        printGameReport(secret, attempts, score, won);
    }
}
