# A door with a code and an alarm.

MAX_TRIES = 3


def main() -> None:
    code = 2468
    tries = 0
    opened = False

    while not opened and tries < MAX_TRIES:
        typed = int(input("Door code? "))
        tries += 1

        if typed == code:
            print("The door opens.")
            opened = True
        else:
            print("Still locked.")

        left = MAX_TRIES - tries
        if not opened and left > 0:
            print(f"Tries left: {left}")

    if not opened:
        print(f"The alarm rings after {tries} tries.")


if __name__ == "__main__":
    main()
