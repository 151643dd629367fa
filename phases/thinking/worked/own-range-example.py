# Picks a page of a chapter.

import random


def main() -> None:
    first = int(input("First page? "))
    last = int(input("Last page? "))

    page = random.randint(first, last)
    print(f"From pages {first} to {last}, read page {page}.")


if __name__ == "__main__":
    main()
