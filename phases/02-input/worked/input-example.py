# Takes an order for tickets.


def main() -> None:
    tickets = int(input("How many tickets? "))

    print(f"Tickets ordered: {tickets}")


if __name__ == "__main__":
    main()
