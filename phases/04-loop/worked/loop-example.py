# A door with a code.


def main() -> None:
    code = 2468
    tries = 0
    opened = False

    while not opened:
        typed = int(input("Door code? "))
        tries += 1

        if typed == code:
            print("The door opens.")
            opened = True
        else:
            print("Still locked.")
    print(f"Tries: {tries}")


if __name__ == "__main__":
    main()
