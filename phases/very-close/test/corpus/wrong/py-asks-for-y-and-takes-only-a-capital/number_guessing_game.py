import random

print("Welcome to the Number Guessing Game!")
while True:
    secret = random.randint(1, 100)
    print("I'm thinking of a number between 1 and 100. Try to guess it!")
    for attempt in range(1, 8):
        guess = int(input("Enter your guess: "))
        if guess == secret:
            print(f"Congratulations! You guessed the right number in {attempt} attempts.")
            break
        if abs(guess - secret) <= 5:
            print("You're very close!")
        elif guess < secret:
            print("Too low! Try again.")
        else:
            print("Too high! Try again.")
    else:
        print(f"You have used all your attempts. The number was {secret}.")
    if input("Do you want to play again? (y/n): ") != "Y":
        break
print("Thanks for playing! Goodbye!")
