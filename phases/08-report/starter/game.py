# Guess the number.

import random

MAX_ATTEMPTS = 7


def rand_int(low: int, high: int) -> int:
    """Return a random whole number from low to high, both included."""
    return random.randint(low, high)


# TODO: Write check_guess(guess, number). It returns -1, 1 or 0.

# TODO: Write choose_difficulty(). Move the menu into it, and return
# the top of the chosen range.

# TODO: Write print_game_report(number, attempts, score, won).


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

    while not won and attempts < MAX_ATTEMPTS:
        guess = int(input("Enter your guess: "))
        attempts += 1

        # TODO: Let check_guess do the comparing.
        if guess < secret:
            print("Too low! Try again.")
        elif guess > secret:
            print("Too high! Try again.")
        else:
            print("Correct!")
            won = True

        remaining = MAX_ATTEMPTS - attempts
        if not won and remaining > 0:
            print(f"Attempts remaining: {remaining}")

    if won:
        score = 100 - 10 * attempts
        print(f"Final Score    : {score}")
    else:
        print(f"Game over! The number was {secret}.")

    # TODO: Call print_game_report after a win and after a loss. The
    # score line moves into it.


if __name__ == "__main__":
    main()
