import random
lost=False
def play():
    global lost
    n = random.randint(1, 100)
    print("I'm thinking of a number between 1 and 100. Try to guess it!")
    for t in range(1, 8):
        g = int(input("Enter your guess: "))
        if g == n:
            print(f"Congratulations! You guessed the right number in {t} attempts.")
            break
        if abs(g - n) <= 5: print("You're very close!")
        elif g < n: print("Too low! Try again.")
        else: print("Too high! Try again.")
    else: lost=True
    if lost: print(f"Game over. It was {n}.")
print("Welcome to the Number Guessing Game!")
while True:
    play()
    if input("Do you want to play again? (y/n): ") != "y": break
print("Thanks for playing! Goodbye!")
