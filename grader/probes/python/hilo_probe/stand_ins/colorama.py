"""Stands in for colorama. Only its real names exist, so a misspelt colour fails as it does there."""

from __future__ import annotations

import sys
from types import SimpleNamespace

_HUES = "BLACK RED GREEN YELLOW BLUE MAGENTA CYAN WHITE".split()


def _codes(name: str, numbers: dict[str, int]) -> object:
    return type(name, (), {key: f"\033[{number}m" for key, number in numbers.items()})()


def _hues(first: int) -> dict[str, int]:
    light = {f"LIGHT{hue}_EX": first + 60 + at for at, hue in enumerate(_HUES)}
    return {**{hue: first + at for at, hue in enumerate(_HUES)}, **light, "RESET": first + 9}


Fore = _codes("AnsiFore", _hues(30))
Back = _codes("AnsiBack", _hues(40))
Style = _codes("AnsiStyle", {"BRIGHT": 1, "DIM": 2, "NORMAL": 22, "RESET_ALL": 0})
Cursor = SimpleNamespace(
    UP=lambda n=1: f"\033[{n}A",
    DOWN=lambda n=1: f"\033[{n}B",
    FORWARD=lambda n=1: f"\033[{n}C",
    BACK=lambda n=1: f"\033[{n}D",
    POS=lambda x=1, y=1: f"\033[{y};{x}H",
)
ansi = SimpleNamespace(
    Fore=Fore,
    Back=Back,
    Style=Style,
    Cursor=Cursor,
    clear_screen=lambda mode=2: f"\033[{mode}J",
    clear_line=lambda mode=2: f"\033[{mode}K",
    set_title=lambda title: f"\033]2;{title}\a",
)
sys.modules["colorama.ansi"] = ansi  # type: ignore[assignment]


def init(autoreset: bool = False, convert: object = None, strip: object = None, wrap: bool = True) -> None:
    write = type(sys.stdout).write

    def write_and_reset(text: str) -> int:
        return write(sys.stdout, f"{text}\033[0m" if "\033[" in text else text)

    if autoreset:
        setattr(sys.stdout, "write", write_and_reset)


def deinit() -> None:
    pass


reinit = just_fix_windows_console = deinit
