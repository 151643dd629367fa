// A ticket machine.

import java.util.Scanner;

class Example {
    static final Scanner keyboard = new Scanner(System.in);

    static final int PRICE = 20;

    public static void main(String[] args) {
        System.out.println("Exact money only.");

        boolean sold = false;
        while (!sold) {
            System.out.print("How much do you pay? ");
            int paid = keyboard.nextInt();

            if (paid < PRICE) {
                System.out.println("That is not enough.");
            } else if (paid > PRICE) {
                System.out.println("That is too much.");
            } else {
                System.out.println("Here is your ticket.");
                sold = true;
            }
        }
    }
}
