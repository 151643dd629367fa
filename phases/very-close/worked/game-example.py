# Weighs out flour.

WANTED = 250
MAX_TRIES = 3


def main() -> None:
    tries = 0
    done = False

    while not done and tries < MAX_TRIES:
        grams = int(input("How many grams? "))
        tries += 1

        if grams == WANTED:
            done = True
        elif abs(grams - WANTED) <= 10:
            print("Almost!")
        elif grams < WANTED:
            print("Add some more.")
        else:
            print("Take some off.")

    if done:
        print(f"Weighed out in {tries} tries.")
    else:
        print(f"The recipe says {WANTED} grams.")


if __name__ == "__main__":
    main()
