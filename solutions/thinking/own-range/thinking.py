# I'm thinking of a number.

import random


def main() -> None:
    lowest = int(input("Lowest number? "))
    highest = int(input("Highest number? "))
    if highest < lowest:
        print("There are no numbers in that range.")
        return

    secret = random.randint(lowest, highest)

    print(f"I'm thinking of a number between {lowest} and {highest}.")
    print("Guess my number.")

    won = False
    while not won:
        guess = int(input("Your guess? "))

        if guess < lowest or guess > highest:
            print(f"Out of range! Stay between {lowest} and {highest}.")
        elif guess < secret:
            print("Too low!")
        elif guess > secret:
            print("Too high!")
        else:
            print("You got it!")
            won = True


if __name__ == "__main__":
    main()
