import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.concurrent.ThreadLocalRandom;

class Secret {
    private final int value;
    private boolean found = false;

    Secret(int lowest, int highest) {
        value = ThreadLocalRandom.current().nextInt(lowest, highest + 1);
    }

    String answer(int guess) {
        if (guess == value) {
            found = true;
            return "Correct!";
        }
        return guess < value ? "Too low! Try again." : "Too high! Try again.";
    }

    boolean isFound() {
        return found;
    }
}

public class Main {
    public static void main(String[] args) throws IOException {
        BufferedReader reader = new BufferedReader(new InputStreamReader(System.in));
        Secret secret = new Secret(1, 100);
        while (!secret.isFound()) {
            System.out.print("Enter your guess: ");
            String line = reader.readLine();
            int guess = Integer.parseInt(line.trim());
            System.out.println(secret.answer(guess));
        }
    }
}
