# A till for a queue of customers.


def serve_customer() -> None:
    total = 0
    done = False

    while not done:
        price = int(input("Price, or 0 to finish? "))
        total = total + price
        done = price == 0
    print(f"To pay: {total}")


def main() -> None:
    more = True
    while more:
        serve_customer()

        answer = input("Another customer? (y/n): ")
        more = answer == "y"
    print("The shop is closed.")


if __name__ == "__main__":
    main()
