import random

RULE = "=" * 20
while True:
    secret = random.randint(1, 100)
    while (guess := int(input("Enter your guess: "))) != secret:
        print(RULE)
        print("Too low!" if guess < secret else "Too high!")
        if input("Would a clue help? (y/n): ") == "y":
            print("It is", "odd." if secret % 2 else "even.")
    print("Correct!")
    while (answer := input("Shall we play again? (y/n): ")) not in ("y", "n"):
        print(RULE)
    if answer == "n":
        break
