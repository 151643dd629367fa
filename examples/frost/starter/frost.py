import sys

nights: list[int] = [int(word) for word in sys.stdin.read().split()]

# TODO: Print the summary.
