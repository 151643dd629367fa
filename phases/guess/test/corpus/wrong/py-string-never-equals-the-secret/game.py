import random
secret = random.randint(1, 100)
guess = input("Enter your guess: ")
if guess == secret:
    print("Correct!")
elif int(guess) > secret:
    print("Too high! Try again.")
else:
    print("Too low! Try again.")
