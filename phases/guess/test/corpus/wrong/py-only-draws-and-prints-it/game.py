import random

secret = random.randrange(1, 101)
print("I have picked", secret)
