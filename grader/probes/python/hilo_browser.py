"""Runs the probe in Pyodide, where one interpreter plays every game, and can neither fork nor exit."""

from __future__ import annotations

import atexit
import builtins
import gc
import io
import json
import os
import random
import re
import shutil
import signal
import sys
import time
from collections.abc import Callable
from types import FrameType, ModuleType, SimpleNamespace
from typing import Any, NoReturn

from pyodide.ffi import run_sync

REPORT_PIPE = -1
TOOL = 4

Snapshot = list[tuple[dict[str, Any], dict[str, Any]]]


class Leaving(BaseException):
    """Carries control out of the program."""


class Turn:
    """A game's input and output, while it is played from its start to the end of one turn."""

    def __init__(self, commands: list[str], allowance: int, on_caught_up: Callable[[], None], pause: Any = None) -> None:
        self.unread = commands[::-1]
        self.allowance = allowance
        self.on_caught_up = on_caught_up
        self.pause = pause
        self.output = bytearray()
        self.halt = self.report = ""
        self.exit_code = 0


class Screen(io.RawIOBase):
    """What is left in its buffer when its turn is over must not reach a later one."""

    def __init__(self) -> None:
        self.turn = turn

    def writable(self) -> bool:
        return True

    def fileno(self) -> int:
        return 1

    def write(self, data: Any) -> int:
        if self.turn is turn:
            _write(data)
        return len(data)


def _write(data: bytes) -> None:
    if not (turn.unread or turn.halt):
        turn.output += data
        if len(turn.output) > turn.allowance:
            _leave("full")


def _receive() -> str:
    if turn.pause and not (turn.unread or turn.halt):
        # Where WebAssembly can be suspended, the game carries on with the next line, and need not be played again.
        output, turn.output = turn.output, bytearray()
        if line := run_sync(turn.pause(f"paused\n{output.decode('latin-1')}")):
            return str(line)
    if turn.halt or not turn.unread:
        _leave("paused")
    if len(turn.unread) == 1:
        turn.on_caught_up()
    return turn.unread.pop()


def _leave(halt: str) -> NoReturn:
    """A bare `except` would catch this and carry on, so from now on each line of the student's raises it again."""
    turn.halt = turn.halt or halt
    frame: FrameType | None = sys._getframe()
    while frame:
        if frame.f_code.co_exceptiontable and not frame.f_code.co_filename.startswith(("/probe/", "/lib/", "<frozen")):
            sys.monitoring.set_local_events(TOOL, frame.f_code, sys.monitoring.events.LINE | sys.monitoring.events.JUMP)
            watched.append(frame.f_code)
        frame = frame.f_back
    raise Leaving


def _raise_again(*place: object) -> None:
    raise Leaving


def _exit(code: int) -> NoReturn:
    if not turn.halt:
        turn.exit_code = code
    _leave("ended")


def _write_descriptor(descriptor: int, data: bytes) -> int:
    if descriptor == REPORT_PIPE:
        turn.report = data.decode()
    elif descriptor == 1:
        _write(data)
    elif descriptor == 2:
        sys.stderr.write(data.decode(errors="replace"))
    else:
        return real_write(descriptor, data)
    return len(data)


def _lacking(name: str) -> Callable[..., NoReturn]:
    return lambda *values, **options: _leave(f"lacks {name}")


def _module(name: str, **members: object) -> ModuleType:
    module = sys.modules[name] = ModuleType(name)
    vars(module).update(members)
    return module


def _snapshot(*owners: object) -> Snapshot:
    return [(vars(owner), dict(vars(owner))) for owner in owners]


def _restore(snapshot: Snapshot) -> None:
    for members, kept in snapshot:
        if members != kept:
            for name in members.keys() - kept.keys():
                del members[name]
            members.update(kept)


def _forget_modules(*folders: str) -> None:
    for name, module in list(sys.modules.items()):
        if name != __name__ and str(getattr(module, "__file__", "")).startswith(folders):
            del sys.modules[name]


def _fill(folder: str, files: dict[str, bytes]) -> None:
    os.chdir("/")
    shutil.rmtree(folder, ignore_errors=True)
    os.mkdir(folder)
    for path, contents in files.items():
        os.makedirs(os.path.dirname(f"{folder}/{path}"), exist_ok=True)
        with io.FileIO(f"{folder}/{path}", "w") as file:
            file.write(contents)
    os.chdir(folder)


def open_program(folder: str, token: str, launch: str) -> str:
    """Sets up the probe anew, and returns its greeting."""
    global turn, serve, start_of_game, program_files, program_folder, folder_holds, mark, modules_at_start
    turn = Turn([], 1 << 30, lambda: None)
    _restore(untouched)
    _forget_modules("/probe/", folder)
    sys.path[:] = ["/probe", *library_path]
    program_folder, folder_holds = folder, ""
    program_files = {each["path"]: each["text"].encode() for each in json.loads(launch)}
    _fill(folder, program_files)
    sys.path_importer_cache.pop(folder, None)

    def mark(marker: str) -> None:
        if not turn.unread:
            _write(f"\0{token} {marker}\n".encode())

    channel = _module("hilo_probe.channel", __file__="/probe/", mark=mark, receive=_receive, hold=None, release=lambda: None)
    vars(channel).update(to_hex=lambda text: text.encode(errors="replace").hex())
    from hilo_probe import console, host, surroundings

    serve_games, prepared = host._serve_games, []
    # The host takes itself for the child of its fork, and so plays one game and exits.
    child = {"fork": lambda: 0, "pipe": lambda: (REPORT_PIPE, REPORT_PIPE), "set_blocking": lambda *values: None}
    vars(host).update(os=SimpleNamespace(**vars(os) | child), gc=SimpleNamespace(freeze=lambda: None))
    vars(host).update(_serve_games=lambda *values: prepared.extend(values))
    sys.argv[:] = ["", folder, "", *program_files]
    sys.stdout = _open_screen()
    try:
        host.main()
    except Leaving:
        return turn.output.decode()
    __import__("hilo_probe.calling")
    start_of_game = _snapshot(*SHARED, console.keyboard, console.errors, surroundings.surroundings, random._inst)
    modules_at_start = len(sys.modules)
    gc.collect(1)

    def serve() -> None:
        sys.stdin = sys.__stdin__ = console.open_keyboard()
        sys.stdout = sys.__stdout__ = _open_screen()
        serve_games(*prepared)

    return turn.output.decode()


def _open_screen() -> io.TextIOWrapper:
    return io.TextIOWrapper(io.BufferedWriter(Screen()), "utf-8", line_buffering=True)


def play(commands: str, set_up: str, allowance: int, on_caught_up: Callable[[], None], pause: Any = None) -> str:
    """Returns why the turn ended, on a line, and then its output with a character for each byte."""
    global turn, modules_at_start, folder_holds
    sys.argv[1:], data = json.loads(set_up)
    if has_written or set_up != folder_holds:
        _fill(program_folder, {path: text.encode("latin-1") for path, text in data.items()} | program_files)
        folder_holds = set_up
        has_written.clear()
    turn = Turn(commands.split("\n"), allowance, on_caught_up, pause)
    try:
        serve()
    except Leaving:
        pass
    sys.settrace(None)
    sys.setprofile(None)
    halt, turn.halt, turn.allowance = turn.halt, "", 1 << 30
    if halt == "ended":
        for names in re.findall(r" collect=(\S+)", commands.partition("\n")[0]):
            sys.modules["hilo_probe.files"].send_files(names)
        how, detail, errors = (turn.report if turn.report and "Leaving" not in turn.report else f"exit {turn.exit_code} ").split(" ")
        mark(f"end {how} {detail} 0 {errors}")
    turn.halt = halt
    while watched:
        sys.monitoring.set_local_events(TOOL, watched.pop(), 0)
    _restore(start_of_game)
    atexit._clear()
    sys.setrecursionlimit(1000)
    if len(sys.modules) != modules_at_start:
        _forget_modules(program_folder)
        modules_at_start = len(sys.modules)
    return f"{halt}\n{turn.output.decode('latin-1')}"


def _note_writing(event: str, values: tuple[Any, ...]) -> None:
    if (event == "open" and values[2] & (os.O_WRONLY | os.O_RDWR)) or event.startswith(("os.re", "os.mk", "os.rm", "os.ch", "sqlite3.")):
        has_written.add(event)


def _interrupt(number: int, frame: FrameType | None) -> None:
    if not turn.halt:
        _leave("stuck")


SHARED = (builtins, sys, os, random, time)
turn: Turn
serve: Callable[[], None]
mark: Callable[[str], None]
start_of_game: Snapshot
program_files: dict[str, bytes]
folder_holds: str
program_folder: str
modules_at_start: int
watched: list[Any] = []
has_written: set[str] = set()
real_write = os.write
library_path = sys.path[1:]

vars(os).update(_exit=_exit, write=_write_descriptor, **{name: _lacking(f"os.{name}") for name in ("system", "fork", "popen")})
_module("resource", RLIMIT_CPU=0, RLIM_INFINITY=-1, getrlimit=lambda kind: (0, 0))
sys.monitoring.use_tool_id(TOOL, "hilo")
sys.monitoring.register_callback(TOOL, sys.monitoring.events.LINE, _raise_again)
sys.monitoring.register_callback(TOOL, sys.monitoring.events.JUMP, _raise_again)
sys.addaudithook(_note_writing)
sys.unraisablehook = lambda unraisable: None
signal.signal(signal.SIGINT, _interrupt)
untouched = _snapshot(*SHARED)
