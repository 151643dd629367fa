import random

MAX_ATTEMPTS = 7
number = 0


def rand_int(low, high):
    return random.randint(low, high)


def check_guess(guess, number):
    if guess < number:
        return -1
    elif guess > number:
        return 1
    return 0


def choose_difficulty():
    print("Choose Difficulty:\n1. Easy   (1 - 50)\n2. Medium (1 - 100)\n3. Hard   (1 - 500)\n")
    choice = input("Enter choice: ")
    if choice == "1":
        return 50
    elif choice == "3":
        return 500
    return 100


def print_game_report(secret, attempts, score, won):
    print("=" * 31)
    print("         GAME RESULT")
    print("=" * 31)
    print("Correct Number :", number)
    print("Total Attempts :", attempts)
    print("Final Score    :", score)
    print("-" * 31)
    print("Result         :", "You guessed it!" if won else "Out of attempts")
    print("=" * 31)


def main():
    global number
    top = choose_difficulty()
    number = rand_int(1, top)
    attempts = 0
    won = False
    while attempts < MAX_ATTEMPTS:
        guess = int(input("Enter your guess: "))
        attempts += 1
        result = check_guess(guess, number)
        if result == 0:
            print("Correct!")
            won = True
            break
        elif result == -1:
            print("Too low! Try again.")
        else:
            print("Too high! Try again.")
        if attempts < MAX_ATTEMPTS:
            print(f"Attempts remaining: {MAX_ATTEMPTS - attempts}")
    if not won:
        print(f"Game over! The number was {number}.")
    score = 100 - 10 * attempts if won else 0
    print_game_report(number, attempts, score, won)


if __name__ == "__main__":
    main()
