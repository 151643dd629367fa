import random

top = [50, 100, 500][int(input("1. Easy\n2. Medium\n3. Hard\nEnter choice: ")) - 1]
secret = (random.randint(1, top) * 7) % top + 1
while (guess := int(input("Enter your guess: "))) != secret:
    if 5 < abs(guess - secret) < 20:
        print("Keep at it.")
    else:
        print("Too low!" if guess < secret else "Too high!")
print("Correct!")
