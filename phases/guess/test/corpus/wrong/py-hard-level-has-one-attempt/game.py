import random

level = int(input("1. Easy\n2. Medium\n3. Hard\nEnter choice: "))
secret = random.randint(1, [50, 100, 500][level - 1])
left = 1 if level == 3 else 7
while left > 0:
    guess = int(input("Enter your guess: "))
    left -= 1
    if guess == secret:
        print("Correct!")
        break
    if left > 0:
        print("Too low!" if guess < secret else "Too high!")
else:
    print(f"Game over! The number was {secret}.")
