import random

lower = int(input("Enter the lower bound: "))
upper = int(input("Enter the upper bound: "))
x = random.randint(lower, upper)
while True:
    guess = int(input("Enter your guess: "))
    if x == guess:
        print("Correct!")
        break
    elif x > guess:
        print("Too low! Try again.")
    elif x < guess:
        print("Too high! Try again.")
