import random

secret = random.randrange(1, 101)
print("I have picked a number between 1 and 100.")
