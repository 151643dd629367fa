# Books a summer holiday.


def main() -> None:
    booked = False
    while not booked:
        month = int(input("Which month? "))

        if month < 1 or month > 12:
            print("There is no such month.")
        elif month < 6:
            print("Too early.")
        elif month > 8:
            print("Too late.")
        else:
            print("Enjoy your holiday!")
            booked = True


if __name__ == "__main__":
    main()
