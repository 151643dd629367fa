// A till.

import java.util.Scanner;

class Example {
    static final Scanner keyboard = new Scanner(System.in);

    public static void main(String[] args) {
        int price = 20;
        System.out.print("How much do you pay? ");
        int paid = keyboard.nextInt();

        if (paid < price) {
            System.out.println("That is not enough.");
        } else if (paid > price) {
            System.out.println("Here is your change.");
        } else {
            System.out.println("Just right, thank you.");
        }
    }
}
