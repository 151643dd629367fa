import random
secret = random.randint(1, 100)
guess = print("Enter your guess: ")
print("Thanks")
