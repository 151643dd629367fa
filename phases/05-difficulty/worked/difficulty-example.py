# Sells a box of eggs.


def main() -> None:
    print("Pick a box:")
    print("1. Small")
    print("2. Family")
    print("3. Tray")
    print()
    box = int(input("Which one? "))

    eggs = 12
    if box == 1:
        eggs = 6
    elif box == 3:
        eggs = 30

    price = 2 * eggs
    print(f"To pay: {price}")


if __name__ == "__main__":
    main()
