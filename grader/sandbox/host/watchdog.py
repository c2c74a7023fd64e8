"""Interrupts a student's process that keeps the grader waiting, or that fills the disk."""

from __future__ import annotations

import contextlib
import math
import os
import stat
import sys
import threading
import time
from collections.abc import Callable
from pathlib import Path
from typing import Literal

from grader.sandbox.scratch import is_overfull

Reason = Literal["timeout", "disk", "starved", "budget"]

_TICK_SECONDS = 0.1
_WALL_CLOCKS_PER_CALL = 10  # however many top-level statements the call has to run first
_WALL_CLOCKS_STARVED = 10


def wall_clock(timeout: float) -> float:
    """For code that waits, and so uses no CPU time."""
    return max(4 * timeout, timeout + 4)


class Watchdog:
    """Charges a process for the time that it runs or sleeps, but not for waiting for a core.

    It counts its own ticks and not the time of day, so a suspended laptop times nobody out.
    """

    def __init__(
        self, interrupt: Callable[[], object], pid: int, folder: Path, timeout: float, end: float
    ) -> None:
        """`end` is when the submission's budget runs out, by `time.monotonic`."""
        self.reason: Reason | None = None
        self._interrupt = interrupt
        self._pid = pid
        self._folder = folder
        self._patience = wall_clock(timeout)
        self._end = end
        self._elapsed = self._slept = self._charged = 0.0
        self.pause()
        self._ended = threading.Event()
        threading.Thread(target=self._watch, daemon=True).start()

    def start(self) -> None:
        self._call_deadline = self._charged + _WALL_CLOCKS_PER_CALL * self._patience
        self.renew()

    def renew(self) -> None:
        self._deadline = min(self._charged + self._patience, self._call_deadline)
        self._starved_at = self._elapsed + _WALL_CLOCKS_STARVED * self._patience

    def pause(self) -> None:
        self._deadline = self._starved_at = math.inf

    def end(self) -> None:
        self._ended.set()

    def _watch(self) -> None:
        while not self._ended.wait(_TICK_SECONDS):
            is_asleep, cpu_seconds = _activity(self._pid)
            self._elapsed += _TICK_SECONDS
            self._slept += _TICK_SECONDS * is_asleep
            self._charged = self._slept + cpu_seconds
            if reason := self._reason_to_stop():
                self.reason = reason
                with contextlib.suppress(OSError):
                    self._interrupt()
                return

    def _reason_to_stop(self) -> Reason | None:
        if self._charged > self._deadline:
            return "timeout"
        if is_overfull(self._folder, _unlinked_bytes(self._pid)):
            return "disk"
        if self._elapsed > self._starved_at:
            return "starved"
        return "budget" if time.monotonic() > self._end else None


def _activity(pid: int) -> tuple[bool, float]:
    """Whether all its threads sleep, and its CPU time. Where that is unknown, all time counts."""
    if sys.platform == "linux":
        with contextlib.suppress(OSError, IndexError):
            threads = [_status(path) for path in Path(f"/proc/{pid}/task").iterdir()]
            ticks = sum(map(int, _status(Path(f"/proc/{pid}"))[11:13]))
            return all(each[0] in b"SZ" for each in threads), ticks / os.sysconf("SC_CLK_TCK")
    return True, 0


def _status(folder: Path) -> list[bytes]:
    """The fields of proc(5)'s `stat`, from the state onwards."""
    return (folder / "stat").read_bytes().rpartition(b")")[2].split()


def _unlinked_bytes(pid: int) -> int:
    sizes = {}
    with contextlib.suppress(OSError):
        for descriptor in Path(f"/proc/{pid}/fd").iterdir():
            with contextlib.suppress(OSError):
                file = descriptor.stat()
                if stat.S_ISREG(file.st_mode) and not file.st_nlink:
                    sizes[file.st_ino] = file.st_size
    return sum(sizes.values())
