# Guess the number.

import random

# TODO: Give the limit of seven attempts a name.


def rand_int(low: int, high: int) -> int:
    """Return a random whole number from low to high, both included."""
    return random.randint(low, high)


def main() -> None:
    print("Choose Difficulty:")
    print("1. Easy   (1 - 50)")
    print("2. Medium (1 - 100)")
    print("3. Hard   (1 - 500)")
    print()
    choice = int(input("Enter choice: "))

    top = 100
    if choice == 1:
        top = 50
    elif choice == 3:
        top = 500

    secret = rand_int(1, top)
    attempts = 0
    won = False

    # TODO: Also stop when the attempts run out.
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

        # TODO: After each wrong guess but the last, say how many
        # attempts remain.

    # TODO: If the player lost, show the secret.


if __name__ == "__main__":
    main()
