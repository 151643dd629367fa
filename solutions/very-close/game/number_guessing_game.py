# The number guessing game.

import random

MAX_ATTEMPTS = 7
CLOSE_DISTANCE = 5


def play_round() -> None:
    secret = random.randint(1, 100)
    attempts = 0
    won = False

    while not won and attempts < MAX_ATTEMPTS:
        guess = int(input("Enter your guess: "))
        attempts += 1

        if guess == secret:
            won = True
        elif abs(guess - secret) <= CLOSE_DISTANCE:
            print("You're very close!")
        elif guess < secret:
            print("Too low! Try again.")
        else:
            print("Too high! Try again.")

    if won:
        print(f"Congratulations! You guessed the right number in {attempts} attempts.")
    else:
        print(f"Out of attempts! The number was {secret}.")


def main() -> None:
    print("Welcome to the Number Guessing Game!")
    print("I'm thinking of a number between 1 and 100. Try to guess it!")

    play_round()


if __name__ == "__main__":
    main()
