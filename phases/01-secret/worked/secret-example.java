// Picks a page of a book.

import java.util.Random;

class Example {
    static final Random generator = new Random();

    // Returns one of the pages from first to last, both included.
    static int pickPage(int first, int last) {
        int count = last - first + 1;
        return first + generator.nextInt(count);
    }

    public static void main(String[] args) {
        int page = pickPage(10, 20);
        System.out.println("Read page " + page + ".");
    }
}
