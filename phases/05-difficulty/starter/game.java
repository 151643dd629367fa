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
        // TODO: Print the menu and read the player's choice.

        // TODO: Let the choice set the top of the range: 50, 100 or 500.
        int secret = randInt(1, 100);
        int attempts = 0;
        boolean won = false;

        while (!won) {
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
        }
    }
}
