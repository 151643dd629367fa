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
_unread = b""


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
    """Only whole games are sent before they are wanted, so a read by a game never runs on into a line for the host."""
    global _unread
    release()
    while b"\n" not in _unread:
        chunk = _read(_commands, 65536)
        if not chunk:
            os._exit(0)
        _unread += chunk
    line, _, _unread = _unread.partition(b"\n")
    return line.decode()


_token = receive()


def mark(marker: str) -> None:
    send(f"\0{_token} {marker}\n".encode())


def to_hex(text: str) -> str:
    return text.encode(errors="replace").hex()
