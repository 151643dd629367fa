# Guess the number.

import random


def rand_int(low: int, high: int) -> int:
    """Return a random whole number from low to high, both included."""
    return random.randint(low, high)


def main() -> None:
    secret = rand_int(1, 100)

    guess = int(input("Enter your guess: "))

    if guess < secret:
        print("Too low! Try again.")
    elif guess > secret:
        print("Too high! Try again.")
    else:
        print("Correct!")


if __name__ == "__main__":
    main()
