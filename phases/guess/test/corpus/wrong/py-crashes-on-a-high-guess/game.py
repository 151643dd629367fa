import random
secret = random.randint(1, 100)
guess = int(input("Enter your guess: "))
if guess < secret:
    print("Too low! Try again.")
elif guess > secret:
    pritn("Too high! Try again.")
else:
    print("Correct!")
