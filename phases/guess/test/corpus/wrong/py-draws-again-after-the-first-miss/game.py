import random

secret = random.randint(1, 100)
misses = 0
while True:
    guess = int(input("Enter your guess: "))
    if guess == secret:
        print("Correct!")
        break
    print("Too low!" if guess < secret else "Too high!")
    misses += 1
    if misses == 1:
        secret = random.randint(1, 100)
