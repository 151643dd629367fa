import java.io.*;
import java.util.*;

/** What most games use. It is built and played once, so that the JVM's archive holds the classes that they need. */
public class Rehearsal {
    private static final Scanner keyboard = new Scanner(System.in);
    private final List<Integer> guesses = new ArrayList<>();

    enum Level { EASY, HARD }

    record Round(int secret, Level level) {}

    private boolean play(Round round) throws IOException, InterruptedException {
        for (int left = 7; left > 0; left--) {
            System.out.printf("%d left, %s, %.1f%n", left, round.level(), left / 7.0);
            try {
                int guess = keyboard.hasNextInt() ? keyboard.nextInt() : Integer.parseInt(keyboard.next().trim());
                guesses.add(guess);
                if (guess == round.secret()) return true;
            } catch (NumberFormatException | InputMismatchException error) {
                System.out.println("No: " + keyboard.nextLine());
            }
            Thread.sleep(1);
        }
        guesses.forEach(guess -> System.out.println(String.format("%5d", guess)));
        switch (new BufferedReader(new InputStreamReader(System.in)).readLine().toLowerCase()) {
            case "y" -> System.out.println("=".repeat(3));
            default -> System.exit(0);
        }
        return false;
    }

    public static void main(String[] args) throws Exception {
        int secret = new Random().nextInt(100) + (int) (Math.random() * 100) + 100;
        do {
            System.out.print("Ready");
        } while (new Rehearsal().play(new Round(secret, Level.EASY)));
    }
}
