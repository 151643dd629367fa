// A door with a code.

import java.util.Scanner;

class Example {
    static final Scanner keyboard = new Scanner(System.in);

    public static void main(String[] args) {
        int code = 2468;
        int tries = 0;
        boolean opened = false;

        while (!opened) {
            System.out.print("Door code? ");
            int typed = keyboard.nextInt();
            tries++;

            if (typed == code) {
                System.out.println("The door opens.");
                opened = true;
            } else {
                System.out.println("Still locked.");
            }
        }
        System.out.println("Tries: " + tries);
    }
}
