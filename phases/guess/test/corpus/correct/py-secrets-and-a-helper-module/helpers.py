def check_guess(guess: int, number: int) -> int:
    return 0 if guess == number else -1 if guess < number else 1


def choose_difficulty() -> int:
    print("Choose Difficulty:\n1. Easy   (1 - 50)\n2. Medium (1 - 100)\n3. Hard   (1 - 500)\n")
    return (50, 100, 500)[int(input("Enter choice: ")) - 1]


def print_game_report(number: int, attempts: int, score: int, won: bool) -> None:
    print("=" * 31, "GAME RESULT".center(31), "=" * 31, sep="\n")
    for label, value in [("Correct Number", number), ("Total Attempts", attempts), ("Final Score", score)]:
        print(f"{label:<15}: {value}")
    print("-" * 31)
    print(f"{'Result':<15}: {'You guessed it!' if won else 'Out of attempts'}")
    print("=" * 31)
