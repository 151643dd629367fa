// A till for a queue of customers.

import java.util.Scanner;

class Example {
    static final Scanner keyboard = new Scanner(System.in);

    static void serveCustomer() {
        int total = 0;
        boolean done = false;

        while (!done) {
            System.out.print("Price, or 0 to finish? ");
            int price = keyboard.nextInt();
            total = total + price;
            done = price == 0;
        }
        System.out.println("To pay: " + total);
    }

    public static void main(String[] args) {
        boolean more = true;
        while (more) {
            serveCustomer();

            System.out.print("Another customer? (y/n): ");
            String answer = keyboard.next();
            more = answer.equals("y");
        }
        System.out.println("The shop is closed.");
    }
}
