import random

level = int(input("1. Easy\n2. Medium\n3. Hard\nEnter choice: "))
secret = random.randint(1, [50, 100, 500][level - 1])
if level == 1:
    mises = 0
else:
    misses = 0
while (guess := int(input("Enter your guess: "))) != secret:
    misses += 1
    print("Too low!" if guess < secret else "Too high!")
print("Correct!")
