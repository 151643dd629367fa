import random


def roll() -> int:
    return random.randint(1, 6)


# TODO: play rounds of two dice, as the lesson describes.
