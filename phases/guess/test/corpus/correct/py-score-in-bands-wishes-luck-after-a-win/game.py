import random

def game():
    print("Choose Difficulty:\n1. Easy   (1 - 50)\n2. Medium (1 - 100)\n3. Hard   (1 - 500)\n")
    limit = {"1": 50, "2": 100, "3": 500}.get(input("Enter choice: ").strip(), 100)
    number = int(random.random() * limit) + 1
    for attempt in range(1, 8):
        guess = int(input("Enter your guess: "))
        if guess == number:
            points = 100 if attempt <= 2 else 50 if attempt <= 5 else 10
            print(f"Correct! You needed {attempt} of 7 tries. Your score is {points} out of 100.")
            return
        print("Too low!" if guess < number else "Too high!")
        if attempt < 7:
            print("Attempts remaining:", 7 - attempt)
    print(f"Game over! The number was {number}.")

while True:
    game()
    if input("Would you like to play again? (yes/no) ").lower() != "yes":
        print("Better luck next time!")
        break
