import random
import sys

MAX_ATTEMPTS = 7


def rand_int(low: int, high: int) -> int:
    """Return a random whole number from low to high, both included."""
    return random.randint(low, high)


def read_number(prompt: str) -> int:
    """Ask until the player types a whole number."""
    while True:
        try:
            return int(input(prompt))
        except ValueError:
            print("Please type a whole number.")
        except EOFError:
            sys.exit()  # The input has ended, so no answer can come.


def check_guess(guess: int, number: int) -> int:
    """Return -1 for a low guess, 1 for a high one and 0 for the right one."""
    if guess < number:
        return -1
    if guess > number:
        return 1
    return 0


def choose_difficulty() -> int:
    """Ask for a level, and return the top of its range."""
    print("Choose Difficulty:")
    print("1. Easy   (1 - 50)")
    print("2. Medium (1 - 100)")
    print("3. Hard   (1 - 500)")
    print()
    choice = read_number("Enter choice: ")

    if choice == 1:
        return 50
    if choice == 3:
        return 500
    return 100


def print_game_report(number: int, attempts: int, score: int, won: bool) -> None:
    print("===============================")
    print("         GAME RESULT")
    print("===============================")
    print(f"Correct Number : {number}")
    print(f"Total Attempts : {attempts}")
    print(f"Final Score    : {score}")
    print("-------------------------------")
    if won:
        print("Result         : You guessed it!")
    else:
        print("Result         : Out of attempts")
    print("===============================")


def main() -> None:
    n = input('Your name: '); a = int(input('How old are you? '))
    top = choose_difficulty()
    secret = rand_int(1, top)
    attempts = 0
    won = False

    while not won and attempts < MAX_ATTEMPTS:
        guess = read_number("Enter your guess: ")
        attempts += 1

        verdict = check_guess(guess, secret)
        if verdict < 0:
            print("Too low! Try again.")
        elif verdict > 0:
            print("Too high! Try again.")
        else:
            print("Correct!")
            won = True

        remaining = MAX_ATTEMPTS - attempts
        if not won and remaining > 0:
            print(f"Attempts remaining: {remaining}")

    score = 0
    if won:
        score = 100 - 10 * attempts
    else:
        print(f"Game over! The number was {secret}.")
    print_game_report(secret, attempts, score, won)


if __name__ == "__main__":
    main()
