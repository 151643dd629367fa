import random

secret = None
misses = 0
while True:
    guess = int(input("Enter your guess: "))
    if misses == 0:
        secret = random.randint(1, 100)
    if guess == secret:
        print("Correct!")
        break
    print("Too low!" if guess < secret else "Too high!")
    misses += 1
