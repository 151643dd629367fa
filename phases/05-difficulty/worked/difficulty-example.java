// Sells a box of eggs.

import java.util.Scanner;

class Example {
    static final Scanner keyboard = new Scanner(System.in);

    public static void main(String[] args) {
        System.out.println("Pick a box:");
        System.out.println("1. Small");
        System.out.println("2. Family");
        System.out.println("3. Tray");
        System.out.println();
        System.out.print("Which one? ");
        int box = keyboard.nextInt();

        int eggs = 12;
        if (box == 1) {
            eggs = 6;
        } else if (box == 3) {
            eggs = 30;
        }

        int price = 2 * eggs;
        System.out.println("To pay: " + price);
    }
}
