// Books a summer holiday.

import java.util.Scanner;

class Example {
    static final Scanner keyboard = new Scanner(System.in);

    public static void main(String[] args) {
        boolean booked = false;
        while (!booked) {
            System.out.print("Which month? ");
            int month = keyboard.nextInt();

            if (month < 1 || month > 12) {
                System.out.println("There is no such month.");
            } else if (month < 6) {
                System.out.println("Too early.");
            } else if (month > 8) {
                System.out.println("Too late.");
            } else {
                System.out.println("Enjoy your holiday!");
                booked = true;
            }
        }
    }
}
