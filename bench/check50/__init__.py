"""The peer's share of the benchmark: one build, and ten games of seven guesses."""

import os
from typing import Callable

import check50

WITH_DELAYS = os.environ.get("BENCH_DELAYS") != "off"
GAMES = 10


@check50.check()
def compiles() -> None:
    """game.c compiles"""
    check50.run("gcc game.c -o game").exit(0)


def lost_game(number: int) -> Callable[[], None]:
    def play() -> None:
        """seven guesses below the range are all too low"""
        game = check50.run("./game")
        if not WITH_DELAYS:
            game.process.delaybeforesend = None
            game.process.delayafterread = None
            game.process.ptyproc.delayafterclose = 0
        # By default check50 takes a tenth of a second of silence for a prompt.
        game.stdin("2", prompt=WITH_DELAYS)
        for attempt in range(7):
            game.stdin(str(-number - attempt), prompt=WITH_DELAYS).stdout("Too low!")
        game.stdout("Game over!").exit(0)

    play.__name__ = play.__qualname__ = f"game_{number}"
    return play


for each in range(GAMES):
    globals()[f"game_{each}"] = check50.check(compiles)(lost_game(each))
