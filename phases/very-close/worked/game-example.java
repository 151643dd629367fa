// Weighs out flour.

import java.util.Scanner;

class Example {
    static final Scanner keyboard = new Scanner(System.in);

    static final int WANTED = 250;
    static final int MAX_TRIES = 3;

    public static void main(String[] args) {
        int tries = 0;
        boolean done = false;

        while (!done && tries < MAX_TRIES) {
            System.out.print("How many grams? ");
            int grams = keyboard.nextInt();
            tries++;

            if (grams == WANTED) {
                done = true;
            } else if (Math.abs(grams - WANTED) <= 10) {
                System.out.println("Almost!");
            } else if (grams < WANTED) {
                System.out.println("Add some more.");
            } else {
                System.out.println("Take some off.");
            }
        }

        if (done) {
            System.out.println("Weighed out in " + tries + " tries.");
        } else {
            System.out.println("The recipe says " + WANTED + " grams.");
        }
    }
}
