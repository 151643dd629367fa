import random

secret = random.randint(1, 100)
made = []
while not made or made[-1] != secret:
    made.append(int(input("Enter your guess: ")))
    if made[-1] != secret:
        print("Too low!" if made[-1] < secret else "Too high!")
print("Correct! That makes", 2 * len(made) - 1)
for place, guess in enumerate(made, 1):
    print(place, ":", guess, ":", guess - secret)
