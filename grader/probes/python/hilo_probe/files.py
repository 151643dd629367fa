"""Sends the files that the grader asked to see after a game."""

from __future__ import annotations

import gc
import io
import os

from hilo_probe.channel import mark

MOST_BYTES = 1_000_000
PIECE_BYTES = 50_000


def flush_open_files() -> None:
    """Python does this as it clears up, which a game skips."""
    for each in gc.get_objects():
        if type(each) in (io.TextIOWrapper, io.BufferedWriter, io.BufferedRandom):
            try:
                each.flush()
            except (OSError, ValueError):
                continue


def send_files(names: str) -> None:
    for index, name in enumerate(bytes.fromhex(each).decode() for each in names.split(":")):
        if not os.path.isfile(name) or not os.access(name, os.R_OK):
            continue
        with io.open(name, "rb") as file:
            contents = file.read(MOST_BYTES + 1)
        for at in range(0, len(contents) or 1, PIECE_BYTES):
            mark(f"file {index} {contents[at : at + PIECE_BYTES].hex()}")
