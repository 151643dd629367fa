// I'm thinking of a number.

import java.util.Scanner;

class Thinking {
    static final Scanner keyboard = new Scanner(System.in);

    // TODO: Choose a secret from 1 to 100, and name it in a
    // static final int.

    public static void main(String[] args) {
        // TODO: Print the two opening lines.

        // TODO: Until the player is right: ask for a guess, read it, and
        // say if it is too low, too high or right.
    }
}
