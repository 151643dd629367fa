"""The random generators, entropy and clock that a game sees."""

from __future__ import annotations

import _random
import os
import random
import time

from hilo_probe.channel import mark, release

MOST_REPEATS = 16
MOST_EVENTS = 4096
PATIENT_READS = 50
DECORATING_COMMANDS = ("pause", "cls", "clear", "color", "title", "chcp", "mode", "sleep", "timeout")

real_sleep = time.sleep


class Surroundings:
    def __init__(self) -> None:
        self.reset()

    def reset(self) -> None:
        self.run = 0
        self.draws: list[tuple[int, ...]] = []
        self.next_draw = self.repeats = self.events = self.clock_reads = 0
        self.elapsed = 0.0
        self.noise: _random.Random | None = None

    def plan_draws(self, text: str) -> None:
        if text != "=":
            self.draws = [tuple(map(int, draw.split(":"))) for draw in text.split(",") if draw != "-"]
            self.next_draw = 0

    def start_turn(self) -> None:
        self.elapsed += 4 if self.run > 1_000_000 else 1
        self.repeats = self.clock_reads = 0

    def report(self, event: str) -> None:
        self.events += 1
        if self.events <= MOST_EVENTS:
            mark(event)

    def noise_bits(self, bits: int) -> int:
        self.noise = self.noise or _random.Random(self.run)
        return self.noise.getrandbits(bits)

    def draw(self, generator: random.Random) -> tuple[int, ...]:
        if self.next_draw < len(self.draws):
            draw = self.draws[self.next_draw]
            self.next_draw += 1
        elif self.draws and self.repeats < MOST_REPEATS:
            draw = self.draws[-1]
            self.repeats += 1
        else:
            draw = (self.noise_bits(53), 1, 0)
        seed = getattr(generator, "hilo_seed", None) or f"system{self.run}"
        self.report(f"draw {seed} {draw[0]}:{draw[1]}:{draw[2]}")
        return draw

    def entropy(self, size: int) -> bytes:
        self.report("entropy")
        return bytes(self.noise_bits(8) for _ in range(size))

    def now(self) -> float:
        self.clock_reads += 1
        if self.clock_reads > PATIENT_READS:
            self.elapsed += 0.01
        # The last term varies the digits below a millisecond, which some programs seed from.
        return 1_700_000_000 + self.run * 1.001 + self.elapsed + (self.run % 997 + 0.5) * 1e-6

    def sleep(self, seconds: float) -> None:
        refuse_unless_length(seconds)
        self.elapsed += seconds


surroundings = Surroundings()


def refuse_unless_length(seconds: float) -> None:
    """Raises the error of the real `sleep`, if it has one for this value."""
    if not isinstance(seconds, (int, float)) or seconds < 0:
        real_sleep(seconds)


def _seed(generator: random.Random, a: object = None, version: int = 2) -> None:
    setattr(generator, "hilo_seed", None if a is None else repr(a).encode().hex()[-200:])
    if a is not None:
        surroundings.report("seed")


def _bits(generator: random.Random, bits: int) -> int:
    fraction, modulus, residue = surroundings.draw(generator)
    near = (fraction << bits) >> 53
    steered = near - near % modulus + residue
    return steered if steered >> bits == 0 else near


def install_surroundings() -> None:
    for kind in (random.Random, random.SystemRandom):
        setattr(kind, "random", lambda generator: surroundings.draw(generator)[0] / 2**53)
        setattr(kind, "_randbelow", lambda generator, bound: surroundings.draw(generator)[0] * bound >> 53)
        setattr(kind, "getrandbits", _bits)
    setattr(random.Random, "seed", _seed)
    # The module's functions were bound to its hidden generator before the methods changed.
    for name in ("random", "getrandbits", "seed"):
        setattr(random, name, getattr(getattr(random, "_inst"), name))
    os.urandom = surroundings.entropy
    # Above any real process id, so that kill(getpid(), …) reaches nobody.
    os.getpid = lambda: 5_000_000 + surroundings.run * 7 % 1_000_000
    for name in ("time", "monotonic", "perf_counter", "process_time"):
        setattr(time, name, surroundings.now)
        setattr(time, f"{name}_ns", lambda: int(surroundings.now() * 1e9))
    setattr(time, "sleep", surroundings.sleep)
    # A game has no terminal to be logged in at.
    setattr(os, "getlogin", lambda: os.environ["USER"])
    run_command = os.system

    def system(command: str) -> int:
        if command.lower().startswith(DECORATING_COMMANDS):
            return 0
        release()
        return run_command(command)

    setattr(os, "system", system)
