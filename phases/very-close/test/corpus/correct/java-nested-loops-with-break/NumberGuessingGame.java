import java.util.Random;
import java.util.Scanner;

public class NumberGuessingGame {
    public static void main(String[] args) {
        Scanner scanner = new Scanner(System.in);
        Random random = new Random();
        System.out.println("Welcome to the Number Guessing Game!");
        System.out.println("I'm thinking of a number between 1 and 100. Try to guess it!");
        String reply = "y";
        while (reply.equals("y")) {
            int target = random.nextInt(100) + 1;
            int count = 0;
            while (true) {
                System.out.print("Enter your guess: ");
                int guess = Integer.parseInt(scanner.nextLine());
                count += 1;
                int distance = guess - target;
                if (distance == 0) {
                    System.out.println("Congratulations! You guessed the right number in " + count + " attempts.");
                    break;
                }
                if (distance >= -5 && distance <= 5) {
                    System.out.println("You're very close!");
                } else if (distance < 0) {
                    System.out.println("Too low! Try again.");
                } else {
                    System.out.println("Too high! Try again.");
                }
                if (count == 7) {
                    System.out.println("Out of attempts! The number was " + target + ".");
                    break;
                }
            }
            System.out.print("Do you want to play again? (y/n): ");
            reply = scanner.nextLine().trim().toLowerCase();
        }
        System.out.println("Thanks for playing! Goodbye!");
    }
}
