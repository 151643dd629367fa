import random
secret = random.randint(1, 100)
guess = int(input("Pick a number from 1 to 100: "))
print("Thanks")
