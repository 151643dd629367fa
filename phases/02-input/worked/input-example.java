// Takes an order for tickets.

import java.util.Scanner;

class Example {
    static final Scanner keyboard = new Scanner(System.in);

    public static void main(String[] args) {
        System.out.print("How many tickets? ");
        int tickets = keyboard.nextInt();

        System.out.println("Tickets ordered: " + tickets);
    }
}
