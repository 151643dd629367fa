# The number guessing game.

import random


def play_round() -> None:
    # TODO: Draw a secret from 1 to 100.

    # TODO: Take up to seven guesses. Say if each one is right, very
    # close, too low or too high.

    # TODO: If the player lost, show the secret.
    pass  # Does nothing. Replace it with your own lines.


def main() -> None:
    # TODO: Print the two opening lines.

    play_round()


if __name__ == "__main__":
    main()
