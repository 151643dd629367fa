import random
LEVELS = {"1": ("Easy", 50, 1), "2": ("Medium", 100, 2), "3": ("Hard", 500, 5)}
def check_guess(guess, number):
    if guess < number: return -1
    if guess > number: return 1
    return 0
def choose_difficulty():
    for k, (name, top, m) in LEVELS.items():
        print(f"[{k}] {name:<7} up to {top}  (x{m} points)")
    while True:
        c = input("> ").strip()
        if c in LEVELS: return LEVELS[c][1]
        print("Pick 1, 2 or 3")
def print_game_report(number, attempts, score, won):
    print("+--------+----------+-------+--------+")
    print("| Number | Attempts | Score | Result |")
    print("+--------+----------+-------+--------+")
    print(f"| {number:^6} | {attempts:^8} | {score:^5} | {'WIN' if won else 'LOSS':^6} |")
    print("+--------+----------+-------+--------+")
def main():
    top = choose_difficulty()
    n = random.randint(1, top)
    history = []
    while len(history) < 7:
        g = int(input(f"Guess {len(history)+1}/7: "))
        history.append(g)
        r = check_guess(g, n)
        if r == 0:
            print("Spot on!")
            break
        print("Aim higher" if r < 0 else "Aim lower")
    won = history[-1] == n
    print("Your guesses:", history)
    print_game_report(n, len(history), (8 - len(history)) * top if won else 0, won)
main()
