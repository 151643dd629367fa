import sys

names: list[str] = sys.argv[1:]

# TODO: Check the names, read the basket and write the receipt.
