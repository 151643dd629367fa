"""Stands in for the CS50 library: each function prompts until it gets a line of the right kind."""

from __future__ import annotations

import re


def get_string(prompt: str) -> str | None:
    try:
        return input(prompt)
    except EOFError:
        return None


def get_int(prompt: str) -> int | None:
    line = _get_matching(prompt, r"[+-]?\d+")
    return None if line is None else int(line)


def get_float(prompt: str) -> float | None:
    line = _get_matching(prompt, r"[+-]?(\d+\.?\d*|\.\d+)")
    return None if line is None else float(line)


def _get_matching(prompt: str, pattern: str) -> str | None:
    while (line := get_string(prompt)) is not None:
        if re.fullmatch(pattern, line):
            return line
    return None
