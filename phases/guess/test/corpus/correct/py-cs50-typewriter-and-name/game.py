import os
import random
import sys
import time
from cs50 import get_int, get_string

def say(text):
    for letter in text + "\n":
        sys.stdout.write(letter)
        sys.stdout.flush()
        time.sleep(0.05)

def check_guess(guess, number):
    return max(-1, min(1, guess - number))

def choose_difficulty():
    say("Choose Difficulty:\n1. Easy   (1 - 50)\n2. Medium (1 - 100)\n3. Hard   (1 - 500)\n")
    choice = 0
    while choice not in (1, 2, 3):
        choice = get_int("Enter choice: ")
    return 500 if choice == 3 else 50 * choice

def print_game_report(number, attempts, score, won):
    say("===============================\n         GAME RESULT\n===============================")
    say(f"Correct Number : {number}\nTotal Attempts : {attempts}\nFinal Score    : {score}\n-------------------------------")
    say("Result         : " + ("You guessed it!" if won else "Out of attempts") + "\n===============================")

def main():
    os.system("cls" if os.name == "nt" else "clear")
    say("Hello " + get_string("Enter your name: ") + "! 👋")
    number = random.choice(range(1, choose_difficulty() + 1))
    attempts = 1
    while (side := check_guess(get_int("Enter your guess: "), number)) != 0:
        say("Too low! Try again." if side < 0 else "Too high! Try again.")
        if attempts == 7:
            say(f"Game over! The number was {number}.")
            print_game_report(number, attempts, 0, False)
            sys.exit()
        say(f"Attempts remaining: {7 - attempts}")
        attempts += 1
    say("Correct!")
    print_game_report(number, attempts, 100 - 10 * attempts, True)

main()
