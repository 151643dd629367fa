"""Plays the games of a self-contained program in the host itself, since a fork costs twenty times as much as a game."""

from __future__ import annotations

import io
import os
import random
import sys
from _collections_abc import Callable

from hilo_probe import channel, console
from hilo_probe.surroundings import surroundings

# A fork has an allowance of processor time of its own, which a slow program needs.
MOST_CPU_SECONDS = 5


class Screen(io.RawIOBase):
    def writable(self) -> bool:
        return True

    def write(self, data: bytes) -> int:  # type: ignore[override]
        channel.send(_with_steady_addresses(bytes(data)))
        return len(data)


def _with_steady_addresses(output: bytes) -> bytes:
    """A function or an object that is printed lies elsewhere in each game, and games must repeat."""
    if b" at 0x" not in output:
        return output
    import re

    return re.sub(rb" at 0x[0-9a-f]+>", b" at 0x7f3a5c1e2d40>", output)


def has_time() -> bool:
    return sum(os.times()[:2]) < MOST_CPU_SECONDS


def play(game: Callable[[], str]) -> str:
    """Returns what `game` does, and leaves the host as it was."""
    real = {name: getattr(sys, name) for name in ("stdin", "stdout")}
    sys.stdin = console.open_keyboard()
    sys.stdout = io.TextIOWrapper(io.BufferedWriter(Screen()), "utf-8", sys.stdout.errors, line_buffering=True)
    console.keyboard.can_exit = False
    ending = game()
    vars(sys).update(real)
    vars(sys.modules["__main__"]).clear()
    vars(getattr(random, "_inst")).update(hilo_seed=None, gauss_next=None)
    console.keyboard.reset()
    surroundings.reset()
    return ending
