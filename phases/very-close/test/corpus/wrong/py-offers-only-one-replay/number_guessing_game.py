import random
def play():
    n = random.randint(1, 100)
    print("I'm thinking of a number between 1 and 100. Try to guess it!")
    for t in range(1, 8):
        g = int(input("Enter your guess: "))
        if g == n:
            print(f"Congratulations! You guessed the right number in {t} attempts.")
            return
        if abs(g - n) <= 5: print("You're very close!")
        elif g < n: print("Too low! Try again.")
        else: print("Too high! Try again.")
    print(f"Game over. It was {n}.")
print("Welcome to the Number Guessing Game!")
play()
if input("Do you want to play again? (y/n): ") == "y": play()
print("Thanks for playing! Goodbye!")
