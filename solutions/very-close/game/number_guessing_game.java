// The number guessing game.

import java.util.Random;
import java.util.Scanner;

class NumberGuessingGame {
    static final Random generator = new Random();
    static final Scanner keyboard = new Scanner(System.in);

    static final int MAX_ATTEMPTS = 7;
    static final int CLOSE_DISTANCE = 5;

    static void playRound() {
        int secret = 1 + generator.nextInt(100);
        int attempts = 0;
        boolean won = false;

        while (!won && attempts < MAX_ATTEMPTS) {
            System.out.print("Enter your guess: ");
            int guess = keyboard.nextInt();
            attempts++;

            if (guess == secret) {
                won = true;
            } else if (Math.abs(guess - secret) <= CLOSE_DISTANCE) {
                System.out.println("You're very close!");
            } else if (guess < secret) {
                System.out.println("Too low! Try again.");
            } else {
                System.out.println("Too high! Try again.");
            }
        }

        if (won) {
            System.out.println("Congratulations! You guessed the right number in " + attempts + " attempts.");
        } else {
            System.out.println("Out of attempts! The number was " + secret + ".");
        }
    }

    public static void main(String[] args) {
        System.out.println("Welcome to the Number Guessing Game!");
        System.out.println("I'm thinking of a number between 1 and 100. Try to guess it!");

        playRound();
    }
}
