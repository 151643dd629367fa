import random

for _ in range(int(input("How many rounds? "))):
    secret = random.randint(1, 100)
    guess = 0
    while guess != secret:
        guess = int(input("Enter your guess: "))
        print("Too low!" if guess < secret else "Too high!" if guess > secret else "Correct!")
