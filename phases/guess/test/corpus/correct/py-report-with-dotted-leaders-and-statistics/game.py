import random
def check_guess(guess, number): return (guess > number) - (guess < number)
def choose_difficulty():
    c = input("Difficulty - 1) easy 2) medium 3) hard: ")
    return {"1": 50, "2": 100, "3": 500}[c]
def print_game_report(number, attempts, score, won):
    print("GAME OVER")
    print("Outcome ........", "success" if won else "failure")
    print("Hidden number ..", number)
    print("Max attempts ... 7")
    print("Attempts used ..", attempts)
    print("Wrong guesses ..", attempts - 1 if won else attempts)
    print("Accuracy .......", f"{(100/attempts if won else 0):.1f}%")
    print("Max score ...... 1,400")
    print("Your score .....", f"{score:,}")
top = choose_difficulty(); n = random.randint(1, top); a = 0; won = False
while a < 7 and not won:
    g = int(input("Guess: ")); a += 1
    r = check_guess(g, n)
    won = r == 0
    print(["Right!", "Too high", "Too low"][r])
    if not won: print("Remaining guesses ->", 7 - a)
print_game_report(n, a, (8 - a) * 200 if won else 0, won)
