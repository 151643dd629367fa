import random

secret = random.randint(1, 100)
hint = ""
while True:
    print("Name a number.")
    guess = int(input(hint))
    if guess == secret:
        break
    hint = "Mine is bigger. " if guess < secret else "Mine is smaller. "
print("You win!")
