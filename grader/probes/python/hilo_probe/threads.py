"""Pauses in a program with threads. Time passes at once, but only when every thread waits, and none for the player."""

from __future__ import annotations

import _thread
import math
import threading
import time
from _collections_abc import Callable

from hilo_probe.console import keyboard
from hilo_probe.surroundings import real_sleep, refuse_unless_length, surroundings

# A thread may also be busy, or wait in a way that is not seen here. After this many looks, a pause ends regardless.
PATIENT_LOOKS = 250

# For each thread that waits: when it gives up, and whether what it waits for has come.
_waiting: dict[int | None, tuple[float, Callable[[], bool]]] = {}


def _wait(has_come: Callable[[], bool], seconds: float | None, block: Callable[[], object] | None = None) -> bool:
    thread = threading.get_ident()
    due = math.inf if seconds is None else surroundings.elapsed + seconds
    _waiting[thread] = (due, has_come)
    try:
        if block and seconds is None:
            block()
            return True
        looks = 0
        while not has_come():
            looks = 0 if keyboard.is_waited_for else looks + 1
            is_first = due <= min(other for other, _ in list(_waiting.values()))
            if is_first and (_is_everyone_waiting() or looks > PATIENT_LOOKS):
                surroundings.elapsed = max(surroundings.elapsed, due)
                return has_come()
            real_sleep(0.001)
        return True
    finally:
        del _waiting[thread]


def _is_everyone_waiting() -> bool:
    waits = [_waiting.get(thread.ident) for thread in threading.enumerate() if thread.ident is None or thread.is_alive()]
    return all(wait and not wait[1]() for wait in waits)


class _Waiter:
    """The lock on which a Condition waits, and so an Event, a Timer and a Queue."""

    def __init__(self) -> None:
        self.lock = _thread.allocate_lock()
        self.release, self.locked = self.lock.release, self.lock.locked

    def acquire(self, blocking: bool = True, timeout: float = -1) -> bool:
        if self.lock.acquire(False):
            return True
        return blocking and _wait(lambda: not self.locked(), None if timeout < 0 else timeout, self._pass_through) and self.lock.acquire()

    def _pass_through(self) -> None:
        self.lock.acquire()
        self.lock.release()

    __enter__ = acquire

    def __exit__(self, *error: object) -> None:
        self.release()


def install() -> None:
    join = threading.Thread.join

    def join_on_our_clock(thread: threading.Thread, timeout: float | None = None) -> None:
        join(thread, 0)
        _wait(lambda: not thread.is_alive(), timeout, lambda: join(thread))

    def sleep(seconds: float) -> None:
        refuse_unless_length(seconds)
        _wait(lambda: False, seconds)

    setattr(threading, "_allocate_lock", _Waiter)
    setattr(threading.Thread, "join", join_on_our_clock)
    setattr(time, "sleep", sleep)
