import random

top = [20, 300, 4000][int(input("1. Easy\n2. Medium\n3. Hard\nEnter choice: ")) - 1]
secret = random.randint(0, top)
while (guess := int(input("Enter your guess: "))) != secret:
    print("Too low!" if guess < secret else "Too high!")
print("Correct!")
