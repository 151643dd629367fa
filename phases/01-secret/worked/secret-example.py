# Picks a page of a book.

import random


def pick_page(first: int, last: int) -> int:
    """Return one of the pages from first to last, both included."""
    return random.randint(first, last)


def main() -> None:
    page = pick_page(10, 20)
    print(f"Read page {page}.")


if __name__ == "__main__":
    main()
