# Guess the number.

import random


def rand_int(low: int, high: int) -> int:
    """Return a random whole number from low to high, both included."""
    return random.randint(low, high)


def main() -> None:
    # TODO: Print the menu and read the player's choice.

    # TODO: Let the choice set the top of the range: 50, 100 or 500.
    secret = rand_int(1, 100)
    attempts = 0
    won = False

    while not won:
        guess = int(input("Enter your guess: "))
        attempts += 1

        if guess < secret:
            print("Too low! Try again.")
        elif guess > secret:
            print("Too high! Try again.")
        else:
            print("Correct!")
            won = True


if __name__ == "__main__":
    main()
