import random
import sys
from dataclasses import dataclass


@dataclass
class Game:
    secret: int
    attempts: int = 0

    def answer(self, guess):
        self.attempts += 1
        if guess == self.secret:
            return "Correct!"
        return "Too low! Try again." if guess < self.secret else "Too high! Try again."


def read(prompt):
    print(prompt, end="", flush=True)
    return int(sys.stdin.readline())


generator = random.Random()
print("Choose Difficulty:\n1. Easy   (1 - 50)\n2. Medium (1 - 100)\n3. Hard   (1 - 500)\n")
game = Game(generator.randint(1, [50, 100, 500][read("Enter choice: ") - 1]))
while True:
    reply = game.answer(read("Enter your guess: "))
    print(reply)
    if reply == "Correct!":
        print("Final Score    :", 2 ** (8 - game.attempts))
        quit()
    if game.attempts == 7:
        print(f"Game over! The number was {game.secret}.")
        exit(1)
    print("Attempts remaining:", 7 - game.attempts)
