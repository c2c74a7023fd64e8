"""Sends and receives messages across the trust boundary: MessagePack, never pickle."""

from __future__ import annotations

from typing import IO

from grader.values.encoding import encode

MAX_MESSAGE_BYTES = 16 * 1024 * 1024  # from a student's process
ANY_SIZE = 2**32


def send(stream: IO[bytes], message: object) -> None:
    data = encode(message)
    stream.write(len(data).to_bytes(4, "little") + data)
    stream.flush()


def receive(stream: IO[bytes], limit: int = MAX_MESSAGE_BYTES) -> bytes:
    size = int.from_bytes(stream.read(4), "little")
    if not 0 < size <= limit or len(data := stream.read(size)) < size:
        raise EOFError
    return data
