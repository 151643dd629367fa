import random

secret = random.randint(1, 100)
guess = int(input("Enter your guess: "))
used = 1
if guess == secret:
    print("Correct!")
while guess != secret and used < 7:
    print("Too low!" if guess < secret else "Too high!")
    guess = int(input("Enter your guess: "))
    used += 1
if used > 1:
    print("The thingamajig was", secret)
