"""The standard streams of a game."""

from __future__ import annotations

import builtins
import io
import os
import sys
from _collections_abc import Callable

from hilo_probe.channel import mark, receive, to_hex
from hilo_probe.surroundings import surroundings

ERROR_BYTES = 4000


class Sealed(BaseException):
    """Raised by input while a program is only being loaded for a function call."""


class Stopped(BaseException):
    """Ends a game that has no process of its own to exit."""


class Keyboard(io.RawIOBase):
    """Asks the grader for a line whenever the program would block."""

    def __init__(self) -> None:
        self.reset()

    def reset(self) -> None:
        self.can_exit = True
        self.unread = b""
        self.ahead: list[str] = []
        self.ended = self.sealed = self.is_waited_for = self.is_batch = False
        self.in_place_of_first_wait: Callable[[], None] | None = None

    def readable(self) -> bool:
        return True

    def isatty(self) -> bool:
        return not self.is_batch

    def close(self) -> None:
        """It outlives each stream that is opened on it."""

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
        take_over, self.in_place_of_first_wait = self.in_place_of_first_wait, None
        if take_over:
            take_over()
        mark(f"wait {to_hex(errors.take())}")
        self.is_waited_for = True
        answer = "stop" if self.ahead[:1] == ["stop"] else self.ahead.pop(0) if self.ahead else receive()
        self.is_waited_for = False
        if answer == "stop":
            if not self.can_exit:
                raise Stopped
            os._exit(0)
        self.ended = answer == "eof"
        if answer.startswith("data "):
            self.unread = bytes.fromhex(answer[len("data ") :])
        elif not self.ended:
            _, draws, line = answer.split(" ", 2)
            surroundings.plan_draws(draws)
            surroundings.start_turn()
            self.unread = f"{line}\n".encode()


class ErrorOutput(io.RawIOBase):
    """Keeps the end of stderr, where a traceback is."""

    def __init__(self) -> None:
        self.kept = b""

    def writable(self) -> bool:
        return True

    def fileno(self) -> int:
        return 2

    def write(self, data: bytes) -> int:  # type: ignore[override]
        self.kept = (self.kept + data)[-ERROR_BYTES:]
        return len(data)

    def take(self) -> str:
        kept, self.kept = self.kept, b""
        return kept.decode(errors="replace")


keyboard = Keyboard()
errors = ErrorOutput()


def open_keyboard() -> io.TextIOWrapper:
    return io.TextIOWrapper(io.BufferedReader(keyboard), encoding="utf-8")


def install() -> None:
    stdin = open_keyboard()
    stderr = io.TextIOWrapper(errors, "utf-8", "replace", write_through=True)  # type: ignore[type-var]
    vars(sys).update(stdin=stdin, __stdin__=stdin, stderr=stderr, __stderr__=stderr)
    # As on a terminal, so that what was printed before a hang is seen.
    getattr(sys.stdout, "reconfigure")(line_buffering=True)
    open_file, read = open, os.read

    def open_file_or_keyboard(file: str | int, mode: str = "r", *rest: object, **options: object) -> object:
        if file in (0, "/dev/stdin", "/dev/tty") and "r" in mode:
            return io.BufferedReader(keyboard) if "b" in mode else open_keyboard()
        return open_file(file, mode, *rest, **options)  # type: ignore[call-overload]

    setattr(builtins, "open", open_file_or_keyboard)
    setattr(os, "read", lambda descriptor, size: keyboard.read(size) if descriptor == 0 else read(descriptor, size))
    # Output is no terminal, so that a program keeps to its plain form.
    setattr(os, "isatty", lambda descriptor: descriptor == 0 and keyboard.isatty())
    setattr(os, "get_terminal_size", lambda descriptor=1: os.terminal_size((80, 24)))
