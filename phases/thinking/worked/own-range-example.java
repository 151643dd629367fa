// Picks a page of a chapter.

import java.util.Random;
import java.util.Scanner;

class Example {
    static final Random generator = new Random();
    static final Scanner keyboard = new Scanner(System.in);

    public static void main(String[] args) {
        System.out.print("First page? ");
        int first = keyboard.nextInt();
        System.out.print("Last page? ");
        int last = keyboard.nextInt();

        int page = first + generator.nextInt(last - first + 1);
        System.out.println("From pages " + first + " to " + last + ", read page " + page + ".");
    }
}
