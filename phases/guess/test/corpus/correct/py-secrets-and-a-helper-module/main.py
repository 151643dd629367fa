import json
import secrets
from pathlib import Path

from helpers import check_guess, choose_difficulty, print_game_report

SCORES = Path("scores.json")


def play() -> int:
    number = secrets.randbelow(choose_difficulty()) + 1
    remaining = 7
    while remaining:
        remaining -= 1
        match check_guess(int(input("Enter your guess: ")), number):
            case 0:
                print("Correct!")
                score = 30 + remaining * 10
                print_game_report(number, 7 - remaining, score, True)
                return score
            case 1:
                print("Too high! Try again.")
            case _:
                print("Too low! Try again.")
        if remaining:
            print("Attempts remaining: {}".format(remaining))
    print("Game over! The number was {}.".format(number))
    print_game_report(number, 7, 0, False)
    return 0


scores = json.loads(SCORES.read_text()) if SCORES.exists() else []
print("Games played before:", len(scores))
scores.append(play())
SCORES.write_text(json.dumps(scores))
