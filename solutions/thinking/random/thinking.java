// I'm thinking of a number.

import java.util.Random;
import java.util.Scanner;

class Thinking {
    static final Random generator = new Random();
    static final Scanner keyboard = new Scanner(System.in);

    public static void main(String[] args) {
        int secret = 1 + generator.nextInt(100);

        System.out.println("I'm thinking of a number between 1 and 100.");
        System.out.println("Guess my number.");

        boolean won = false;
        while (!won) {
            System.out.print("Your guess? ");
            if (!keyboard.hasNextInt()) {
                return; // That was not a number, or the input has ended.
            }
            int guess = keyboard.nextInt();

            if (guess < 1 || guess > 100) {
                System.out.println("Out of range! Stay between 1 and 100.");
            } else if (guess < secret) {
                System.out.println("Too low!");
            } else if (guess > secret) {
                System.out.println("Too high!");
            } else {
                System.out.println("You got it!");
                won = true;
            }
        }
    }
}
