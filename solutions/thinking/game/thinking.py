# I'm thinking of a number.

SECRET = 64


def main() -> None:
    print("I'm thinking of a number between 1 and 100.")
    print("Guess my number.")

    won = False
    while not won:
        guess = int(input("Your guess? "))

        if guess < SECRET:
            print("Too low!")
        elif guess > SECRET:
            print("Too high!")
        else:
            print("You got it!")
            won = True


if __name__ == "__main__":
    main()
