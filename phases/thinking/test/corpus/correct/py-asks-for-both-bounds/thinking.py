import random

low = int(input("Lowest number? "))
high = int(input("Highest number? "))
secret = random.randint(low, high)
print(f"I'm thinking of a number between {low} and {high}.")
print("Guess my number.")
while (guess := int(input("Your guess? "))) != secret:
    if not low <= guess <= high:
        print("Out of range!")
    elif guess < secret:
        print("Too low!")
    else:
        print("Too high!")
print("You got it!")
