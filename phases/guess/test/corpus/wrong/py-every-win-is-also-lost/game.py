import random

secret = random.randint(1, 100)
won = False
tries = 7
while tries > 0:
    guess = int(input("Enter your guess: "))
    if guess == secret:
        print("You win!")
        break
    print("Too low!" if guess < secret else "Too high!")
    tries -= 1
if not won:
    print("You lose! The number was", secret)
