import math
import random
import time

random.seed(time.time())
number = math.floor(random.uniform(0, 100)) + 1
tried = []
while number not in tried:
    guess = int(input("Enter your guess: "))
    if guess in tried:
        print("You already tried that one.")
        continue
    tried.append(guess)
    if guess < number:
        print("Nope, you guessed too small. Try something bigger.")
    elif guess > number:
        print("Nope, you guessed too big. Try something smaller.")
print("Yes! You found it with these guesses:", tried)
