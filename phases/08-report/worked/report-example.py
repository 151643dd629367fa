# A shoe shop.


def compare_sizes(shoe: int, foot: int) -> int:
    """Return -1 for a small shoe, 1 for a big one and 0 for one that fits."""
    if shoe < foot:
        return -1
    if shoe > foot:
        return 1
    return 0


def ask_size() -> int:
    size = int(input("Which size? "))
    return size


def print_receipt(size: int, price: int, sold: bool) -> None:
    print("---------------")
    print(f"Size  : {size}")
    print(f"Price : {price}")
    if sold:
        print("Sold  : yes")
    else:
        print("Sold  : no")
    print("---------------")


def main() -> None:
    size = ask_size()
    fit = compare_sizes(size, 42)
    price = 0
    sold = False

    if fit < 0:
        print("Too small.")
    elif fit > 0:
        print("Too big.")
    else:
        price = 35
        sold = True
    print_receipt(size, price, sold)


if __name__ == "__main__":
    main()
