import java.util.Scanner;

public class GuessingGame {
    public static void main(String[] args) {
        Scanner input = new Scanner(System.in);
        System.out.println("Choose Difficulty:");
        System.out.println("1. Easy   (1 - 50)");
        System.out.println("2. Medium (1 - 100)");
        System.out.println("3. Hard   (1 - 500)");
        System.out.print("\nEnter choice: ");
        int level = input.nextInt();
        int limit;
        switch (level) {
            case 1:
                limit = 50;
                break;
            case 3:
                limit = 500;
                break;
            default:
                limit = 100;
        }
        int answer = (int) (Math.random() * limit) + 1;
        int tries = 7;
        int number;
        do {
            System.out.print("Enter your guess: ");
            number = input.nextInt();
            tries--;
            if (number > answer) {
                System.out.println("Too high! Try again.");
            }
            if (number < answer) {
                System.out.println("Too low! Try again.");
            }
            if (number != answer && tries > 0) {
                System.out.printf("Attempts remaining: %d%n", tries);
            }
        } while (number != answer && tries > 0);
        if (number == answer) {
            System.out.println("Correct!");
        } else {
            System.out.printf("Game over! The number was %d.%n", answer);
        }
        input.close();
    }
}
