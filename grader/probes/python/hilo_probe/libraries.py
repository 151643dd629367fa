"""Standard modules that would make a game wait or depend on the machine. Each is adapted only for a program that names it."""

from __future__ import annotations

import os
import sys

from hilo_probe.surroundings import surroundings

THINKING_SECONDS = 2


def adapt_those_named_in(sources: dict[str, str]) -> None:
    text = "\n".join(sources.values())
    adapters = {
        "asyncio": _pass_sleeps,
        "datetime": _tell_our_time,
        "inquirer": _answer_inquirer,
        "locale": _accept_any_locale,
        "pwd": _know_the_player,
        "select": _pass_empty_selects,
        "signal": _ring_when_waited_for,
        "termios": _accept_any_mode,
        "threading": _pass_waits,
    }
    imports = [line for line in text.split("\n") if "import" in line]
    for name, adapt in adapters.items():
        if any(name in line for line in imports) and not any(f"/{name}." in path or f"/{name}/" in path for path in sources):
            adapt()


def _pass_sleeps() -> None:
    import selectors
    import threading

    select = selectors.DefaultSelector.select

    def select_at_once(selector: selectors.DefaultSelector, timeout: float | None = None) -> object:
        # While a thread reads the player's line, a far timer is a time limit, and the player answers first.
        if timeout and timeout > THINKING_SECONDS and threading.active_count() > 1:
            ready = select(selector, THINKING_SECONDS)
        else:
            ready = select(selector, timeout and 0)
        if timeout and not ready:
            surroundings.sleep(timeout)
        return ready

    setattr(selectors.DefaultSelector, "select", select_at_once)


def _pass_waits() -> None:
    from hilo_probe import threads

    threads.install()


def _pass_empty_selects() -> None:
    import select

    real = select.select

    def select_or_pause(reads: list[int], writes: list[int], faults: list[int], timeout: float | None = None) -> object:
        if reads or writes or faults or timeout is None:
            return real(reads, writes, faults, timeout)
        sys.modules["time"].sleep(timeout)
        return [], [], []

    setattr(select, "select", select_or_pause)


def _ring_when_waited_for() -> None:
    """The player always answers in time, so an alarm rings only for a program that waits for it."""
    import signal

    pause = signal.pause
    due: list[float] = []

    def alarm(seconds: int) -> int:
        due[:] = [surroundings.elapsed + seconds] if seconds else []
        return 0

    def pause_until_alarm() -> None:
        if not due:
            return pause()
        surroundings.elapsed = max(surroundings.elapsed, due.pop())
        signal.raise_signal(signal.SIGALRM)

    vars(signal).update(alarm=alarm, pause=pause_until_alarm)


def _tell_our_time() -> None:
    """`datetime` reads the clock in C, where `time.time` is not asked."""
    import datetime as module

    real = module.datetime

    class Kin(type):
        def __instancecheck__(cls, value: object) -> bool:
            return isinstance(value, real) if cls is datetime else super().__instancecheck__(value)

    class datetime(real, metaclass=Kin):  # type: ignore[misc, valid-type]
        @classmethod
        def now(cls, tz: module.tzinfo | None = None) -> object:
            return cls.fromtimestamp(surroundings.now(), tz)

        @classmethod
        def utcnow(cls) -> object:
            return cls.now()

    datetime.__module__, datetime.__qualname__ = "datetime", "datetime"
    setattr(module, "datetime", datetime)


def _answer_inquirer() -> None:
    from hilo_probe import inquirer

    sys.modules["inquirer"] = inquirer


def _know_the_player() -> None:
    """The sandbox's user has no account to look up."""
    import pwd

    name, home = os.environ["USER"], os.environ["HOME"]
    setattr(pwd, "getpwuid", lambda user: pwd.struct_passwd((name, "x", user, user, name, home, "/bin/sh")))


def _accept_any_locale() -> None:
    import locale

    set_locale = locale.setlocale
    setattr(locale, "setlocale", lambda category, locale=None: set_locale(category, locale and ""))


def _accept_any_mode() -> None:
    import termios

    setattr(termios, "tcgetattr", lambda descriptor: [0, 0, 0, 0, 0, 0, [b"\0"] * termios.NCCS])
    for name in ("tcsetattr", "tcflush"):
        setattr(termios, name, lambda *values: None)
