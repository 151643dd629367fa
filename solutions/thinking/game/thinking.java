// I'm thinking of a number.

import java.util.Scanner;

class Thinking {
    static final Scanner keyboard = new Scanner(System.in);

    static final int SECRET = 64;

    public static void main(String[] args) {
        System.out.println("I'm thinking of a number between 1 and 100.");
        System.out.println("Guess my number.");

        boolean won = false;
        while (!won) {
            System.out.print("Your guess? ");
            if (!keyboard.hasNextInt()) {
                return; // That was not a number, or the input has ended.
            }
            int guess = keyboard.nextInt();

            if (guess < SECRET) {
                System.out.println("Too low!");
            } else if (guess > SECRET) {
                System.out.println("Too high!");
            } else {
                System.out.println("You got it!");
                won = true;
            }
        }
    }
}
