# Guess the number.

import random


def rand_int(low: int, high: int) -> int:
    """Return a random whole number from low to high, both included."""
    # TODO: Replace the 0 with a draw that uses random, low and high.
    return 0


def main() -> None:
    # TODO: Call rand_int to draw a number from 1 to 100, and keep it
    # in a variable named secret. Do not print it.
    pass  # Does nothing. Replace it with your own lines.


if __name__ == "__main__":
    main()
