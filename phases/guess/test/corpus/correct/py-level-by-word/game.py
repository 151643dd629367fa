import random

LEVELS = {"easy": 50, "medium": 100, "hard": 500}
level = ""
while level not in LEVELS:
    level = input("Choose a difficulty. Type 'easy', 'medium' or 'hard': ").lower()
number = random.randint(1, LEVELS[level])
turns = 7
guess = None
while guess != number and turns > 0:
    guess = int(input("Enter your guess: "))
    turns -= 1
    if guess == number:
        print("Correct!")
    else:
        print("Too high! Try again." if guess > number else "Too low! Try again.")
        print(f"Attempts remaining: {turns}" if turns else f"Game over! The number was {number}.")
