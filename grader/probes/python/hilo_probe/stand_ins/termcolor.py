"""Stands in for termcolor, which leaves text as it is where output is no terminal."""

from __future__ import annotations


def colored(text: object, color: object = None, on_color: object = None, attrs: object = None, **_: object) -> str:
    return str(text)


def cprint(text: object, color: object = None, on_color: object = None, attrs: object = None, **options: object) -> None:
    print(text, **{name: value for name, value in options.items() if not name.endswith("color")})  # type: ignore
