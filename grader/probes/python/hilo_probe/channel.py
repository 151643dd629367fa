"""The line protocol with the grader; ../README.md describes it."""

from __future__ import annotations

import os

# The program keeps descriptors 0 and 1 to do as it likes with; the protocol moves out of its way.
_read = os.read
_commands = os.dup(0)
_markers = os.dup(1)
os.dup2(os.open(os.devnull, os.O_RDONLY), 0)

MOST_HELD_BYTES = 65536
_held: bytearray | None = None


def hold() -> None:
    """Keeps what is sent until the next `release`, since each write wakes the grader."""
    global _held
    _held = bytearray()


def release() -> None:
    global _held
    held, _held = _held, None
    send(bytes(held or b""))


def send(data: bytes) -> None:
    if _held is not None:
        _held.extend(data)
        if len(_held) > MOST_HELD_BYTES:
            release()
        return
    while data:
        data = data[os.write(_markers, data) :]


def receive() -> str:
    """The grader sends one line and waits for the answer, so a read never runs on into the next."""
    release()
    line = b""
    while not line.endswith(b"\n"):
        chunk = _read(_commands, 65536)
        if not chunk:
            os._exit(0)
        line += chunk
    return line[:-1].decode()


_token = receive()


def mark(marker: str) -> None:
    send(f"\0{_token} {marker}\n".encode())


def to_hex(text: str) -> str:
    return text.encode(errors="replace").hex()
