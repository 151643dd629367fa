// The number guessing game.

import java.util.Random;
import java.util.Scanner;

class NumberGuessingGame {
    static final Random generator = new Random();
    static final Scanner keyboard = new Scanner(System.in);

    static void playRound() {
        // TODO: Draw a secret from 1 to 100.

        // TODO: Take up to seven guesses. Say if each one is right, very
        // close, too low or too high.

        // TODO: If the player lost, show the secret.
    }

    public static void main(String[] args) {
        // TODO: Print the two opening lines.

        playRound();
    }
}
