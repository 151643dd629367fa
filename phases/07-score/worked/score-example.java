// Throw a six, and win a prize.

import java.util.Scanner;

class Example {
    static final Scanner keyboard = new Scanner(System.in);

    public static void main(String[] args) {
        int turns = 0;
        boolean six = false;

        while (!six) {
            System.out.print("What did you throw? ");
            int face = keyboard.nextInt();
            turns++;

            if (face == 6) {
                six = true;
            }
        }

        int prize = 30 - 5 * turns;
        System.out.println("Prize : " + prize);
    }
}
