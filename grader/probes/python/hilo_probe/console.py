"""The standard streams of a game."""

from __future__ import annotations

import io
import os
import sys

from hilo_probe.channel import mark, receive
from hilo_probe.world import world

ERROR_BYTES = 4000


class Sealed(BaseException):
    """Raised by input while a program is only being loaded for a function call."""


class Keyboard(io.RawIOBase):
    """Asks the grader for a line whenever the program would block."""

    def __init__(self) -> None:
        self.unread = b""
        self.ended = self.sealed = False

    def readable(self) -> bool:
        return True

    def fileno(self) -> int:
        return 0

    def readinto(self, buffer: memoryview) -> int:  # type: ignore[override]
        if self.sealed:
            raise Sealed
        if not self.unread and not self.ended:
            self._wait_for_line()
        count = min(len(buffer), len(self.unread))
        buffer[:count], self.unread = self.unread[:count], self.unread[count:]
        return count

    def _wait_for_line(self) -> None:
        sys.stdout.flush()
        mark("wait")
        answer = receive()
        if answer == "stop":
            os._exit(0)
        self.ended = answer == "eof"
        if not self.ended:
            _, draws, line = answer.split(" ", 2)
            world.plan_draws(draws)
            world.start_turn()
            self.unread = f"{line}\n".encode()


keyboard = Keyboard()


def install() -> None:
    stdin = io.TextIOWrapper(io.BufferedReader(keyboard), encoding="utf-8")
    sys.stdin = stdin
    setattr(sys, "__stdin__", stdin)
    # As on a terminal, so that what was printed before a hang is seen.
    getattr(sys.stdout, "reconfigure")(line_buffering=True)


class ErrorOutput(io.TextIOBase):
    """Keeps the end of stderr, where a traceback is."""

    def __init__(self) -> None:
        self.text = ""

    def write(self, text: str) -> int:
        self.text = (self.text + text)[-ERROR_BYTES:]
        return len(text)
