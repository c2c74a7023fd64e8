"""Keeps the start of what a student's code prints, and drops the rest."""

from __future__ import annotations

import contextlib
import io
import sys
from collections.abc import Iterator
from typing import Any

MAX_PRINTED_BYTES = 600


class _Sink(io.RawIOBase):
    def __init__(self) -> None:
        self.kept = b""

    def writable(self) -> bool:
        return True

    def write(self, data: Any) -> int:
        if len(self.kept) <= MAX_PRINTED_BYTES:
            self.kept += bytes(data[: MAX_PRINTED_BYTES + 1])
        return len(data)

    def fileno(self) -> int:
        return 1


class _Buffer(io.BufferedWriter):
    def close(self) -> None:
        """A script that closes its output must not break the prints in its functions."""


class Capture:
    def __init__(self) -> None:
        self._sink = _Sink()
        self._buffer = _Buffer(self._sink)
        self._stream = self._open()

    def start(self) -> None:
        self.take()
        sys.stdout = sys.stderr = self._stream

    @contextlib.contextmanager
    def redirecting(self) -> Iterator[None]:
        earlier = sys.stdout, sys.stderr
        self.start()
        try:
            yield
        finally:
            with contextlib.suppress(Exception):
                sys.stdout.flush()  # the student may have wrapped it
            sys.stdout, sys.stderr = earlier

    def take(self) -> str:
        try:
            self._stream.flush()
        except ValueError:  # the student detached its buffer to wrap it again
            self._stream = self._open()
        kept, self._sink.kept = self._sink.kept, b""
        text = kept[:MAX_PRINTED_BYTES].decode(errors="replace")
        return text + "…" * (len(kept) > MAX_PRINTED_BYTES)

    def _open(self) -> io.TextIOWrapper:
        return io.TextIOWrapper(self._buffer, "utf-8", "replace", "\n")
