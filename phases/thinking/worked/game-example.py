# A ticket machine.

PRICE = 20


def main() -> None:
    print("Exact money only.")

    sold = False
    while not sold:
        paid = int(input("How much do you pay? "))

        if paid < PRICE:
            print("That is not enough.")
        elif paid > PRICE:
            print("That is too much.")
        else:
            print("Here is your ticket.")
            sold = True


if __name__ == "__main__":
    main()
