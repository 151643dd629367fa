import random
[secret] = random.sample(range(1, 101), 1)
guess = float(input("Enter your guess: "))
while guess != secret:
    if guess < secret:
        print("Too low! Try again.")
    else:
        print("Too high! Try again.")
print("Correct!")
