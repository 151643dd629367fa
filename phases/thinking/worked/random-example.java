// Picks a page of a book.

import java.util.Random;

class Example {
    static final Random generator = new Random();

    public static void main(String[] args) {
        int page = 10 + generator.nextInt(11);
        System.out.println("Read page " + page + ".");
    }
}
