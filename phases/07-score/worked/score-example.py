# Throw a six, and win a prize.


def main() -> None:
    turns = 0
    six = False

    while not six:
        face = int(input("What did you throw? "))
        turns += 1

        if face == 6:
            six = True

    prize = 30 - 5 * turns
    print(f"Prize : {prize}")


if __name__ == "__main__":
    main()
