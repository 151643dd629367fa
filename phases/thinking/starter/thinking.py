# I'm thinking of a number.

# TODO: Choose a secret from 1 to 100, and give it a name in capitals.


def main() -> None:
    # TODO: Print the two opening lines.

    # TODO: Until the player is right: ask for a guess, read it, and
    # say if it is too low, too high or right.
    pass  # Does nothing. Replace it with your own lines.


if __name__ == "__main__":
    main()
