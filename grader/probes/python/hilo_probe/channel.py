"""The line protocol with the grader; ../README.md describes it."""

from __future__ import annotations

import os

# The program keeps descriptors 0 and 1 to do as it likes with; the protocol moves out of its way.
_read = os.read
_commands = os.dup(0)
_markers = os.dup(1)
os.dup2(os.open(os.devnull, os.O_RDONLY), 0)


def receive() -> str:
    """The grader sends one line and waits for the answer, so a read never runs on into the next."""
    line = b""
    while not line.endswith(b"\n"):
        chunk = _read(_commands, 65536)
        if not chunk:
            os._exit(0)
        line += chunk
    return line[:-1].decode()


_token = receive()


def mark(marker: str) -> None:
    os.write(_markers, f"\0{_token} {marker}\n".encode())


def to_hex(text: str) -> str:
    return text.encode(errors="replace").hex()
