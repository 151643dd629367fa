// I'm thinking of a number.

import java.util.Random;
import java.util.Scanner;

class Thinking {
    static final Random generator = new Random();
    static final Scanner keyboard = new Scanner(System.in);

    public static void main(String[] args) {
        System.out.print("Lowest number? ");
        int lowest = keyboard.nextInt();
        System.out.print("Highest number? ");
        int highest = keyboard.nextInt();
        if (highest < lowest) {
            System.out.println("There are no numbers in that range.");
            return;
        }

        int secret = lowest + generator.nextInt(highest - lowest + 1);

        System.out.println("I'm thinking of a number between " + lowest + " and " + highest + ".");
        System.out.println("Guess my number.");

        boolean won = false;
        while (!won) {
            System.out.print("Your guess? ");
            if (!keyboard.hasNextInt()) {
                return; // That was not a number, or the input has ended.
            }
            int guess = keyboard.nextInt();

            if (guess < lowest || guess > highest) {
                System.out.println("Out of range! Stay between " + lowest + " and " + highest + ".");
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
