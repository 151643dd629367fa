// A door with a code and an alarm.

import java.util.Scanner;

class Example {
    static final Scanner keyboard = new Scanner(System.in);

    static final int MAX_TRIES = 3;

    public static void main(String[] args) {
        int code = 2468;
        int tries = 0;
        boolean opened = false;

        while (!opened && tries < MAX_TRIES) {
            System.out.print("Door code? ");
            int typed = keyboard.nextInt();
            tries++;

            if (typed == code) {
                System.out.println("The door opens.");
                opened = true;
            } else {
                System.out.println("Still locked.");
            }

            int left = MAX_TRIES - tries;
            if (!opened && left > 0) {
                System.out.println("Tries left: " + left);
            }
        }

        if (!opened) {
            System.out.println("The alarm rings after " + tries + " tries.");
        }
    }
}
