# Picks a page of a book.

import random


def main() -> None:
    page = random.randint(10, 20)
    print(f"Read page {page}.")


if __name__ == "__main__":
    main()
