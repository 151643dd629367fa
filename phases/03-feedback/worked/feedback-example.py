# A till.


def main() -> None:
    price = 20
    paid = int(input("How much do you pay? "))

    if paid < price:
        print("That is not enough.")
    elif paid > price:
        print("Here is your change.")
    else:
        print("Just right, thank you.")


if __name__ == "__main__":
    main()
