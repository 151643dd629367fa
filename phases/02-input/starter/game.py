# Guess the number.

import random


def rand_int(low: int, high: int) -> int:
    """Return a random whole number from low to high, both included."""
    return random.randint(low, high)


def main() -> None:
    secret = rand_int(1, 100)

    # TODO: Ask the player for a guess.

    # TODO: Read a whole number into a variable named guess.


if __name__ == "__main__":
    main()
