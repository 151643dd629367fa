from random import randrange

name = input("What is your name? ")
number = randrange(100) + 1
guesses = []
while len(guesses) < 7 and number not in guesses:
    guesses.append(int(input(f"{name}, take a guess: ")))
    off = guesses[-1] - number
    if off != 0:
        print(("Very close, but too " if abs(off) <= 5 else "Too ") + ("big." if off > 0 else "small."))
print(f"Correct! Guesses used: {len(guesses)}" if number in guesses else f"Game over, the answer was {number}.")
