// A shoe shop.

import java.util.Scanner;

class Example {
    static final Scanner keyboard = new Scanner(System.in);

    // Returns -1 for a small shoe, 1 for a big one and 0 for one that fits.
    static int compareSizes(int shoe, int foot) {
        if (shoe < foot) {
            return -1;
        }
        if (shoe > foot) {
            return 1;
        }
        return 0;
    }

    static int askSize() {
        System.out.print("Which size? ");
        int size = keyboard.nextInt();
        return size;
    }

    static void printReceipt(int size, int price, boolean sold) {
        System.out.println("---------------");
        System.out.println("Size  : " + size);
        System.out.println("Price : " + price);
        if (sold) {
            System.out.println("Sold  : yes");
        } else {
            System.out.println("Sold  : no");
        }
        System.out.println("---------------");
    }

    public static void main(String[] args) {
        int size = askSize();
        int fit = compareSizes(size, 42);
        int price = 0;
        boolean sold = false;

        if (fit < 0) {
            System.out.println("Too small.");
        } else if (fit > 0) {
            System.out.println("Too big.");
        } else {
            price = 35;
            sold = true;
        }
        printReceipt(size, price, sold);
    }
}
