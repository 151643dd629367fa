import random

secret = random.randint(1, 100)
while True:
    guess = int(input("Enter your guess: "))
    if guess == secret:
        print("Correct!")
        break
    print("Too low!" if guess < secret else "Too high!")
    if random.randint(1, 100) == secret:
        print("My own guess was right, so the game is mine.")
        break
