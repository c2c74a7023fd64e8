"""Limits the CPU time and the memory of the process that calls it."""

from __future__ import annotations

import contextlib
import os
import signal
import sys
import threading
import time
from collections.abc import Iterator
from pathlib import Path

from grader.sandbox.limits import FILE_BYTES, MEMORY_BYTES, OPEN_FILES, TIMED_OUT

_GRACE_SECONDS = 0.5
_TRACED_SHARE = 0.2  # tracing slows Python down, so it stops after this much of the limit


class OutOfTime(BaseException):
    """Not an `Exception`, so that a student's `except Exception` lets it through."""


if sys.platform == "win32":

    class Clock:
        """Windows has no CPU timer, so a thread keeps watch."""

        expired = False

        def __init__(self, seconds: float) -> None:
            self._seconds = seconds
            self.stop()
            threading.Thread(target=self._watch, daemon=True).start()

        def start(self) -> None:
            self._deadline = time.process_time() + self._seconds

        def stop(self) -> None:
            self._deadline = float("inf")

        @contextlib.contextmanager
        def paused(self) -> Iterator[None]:
            left = self._deadline - time.process_time()
            self.stop()
            try:
                yield
            finally:
                self._deadline = time.process_time() + left

        def _watch(self) -> None:
            while time.process_time() < self._deadline:
                time.sleep(0.05)
            os._exit(TIMED_OUT)

    def limit_resources() -> None:
        from grader.sandbox.guest.windows import join_limited_job

        join_limited_job(2 * MEMORY_BYTES)  # a job counts Python and its libraries too

else:
    import resource

    class Clock:
        """Counts CPU time, so that a busy machine changes no verdict.

        First an exception shows where the code was. If that is swallowed, or cannot be raised
        inside C code, a second timer ends the process.
        """

        def __init__(self, seconds: float) -> None:
            self._seconds = seconds
            self._is_late = self.expired = False
            signal.signal(signal.SIGVTALRM, self._ring)

        def start(self) -> None:
            self._is_late = self.expired = False
            early = _TRACED_SHARE * self._seconds
            signal.setitimer(signal.ITIMER_VIRTUAL, early, self._seconds - early)
            signal.setitimer(signal.ITIMER_PROF, self._seconds + _GRACE_SECONDS)

        def stop(self) -> None:
            signal.setitimer(signal.ITIMER_VIRTUAL, 0)
            signal.setitimer(signal.ITIMER_PROF, 0)

        @contextlib.contextmanager
        def paused(self) -> Iterator[None]:
            timers = (signal.ITIMER_VIRTUAL, signal.ITIMER_PROF)
            left = {timer: signal.setitimer(timer, 0) for timer in timers}
            try:
                yield
            finally:
                for timer, times in left.items():
                    signal.setitimer(timer, *times)

        def _ring(self, *_: object) -> None:
            sys.settrace(None)
            self.expired, self._is_late = self._is_late, True
            if self.expired:
                signal.setitimer(signal.ITIMER_VIRTUAL, 0)
                raise OutOfTime

    def limit_resources() -> None:
        limits = {
            resource.RLIMIT_CORE: 0,
            resource.RLIMIT_FSIZE: FILE_BYTES,
            resource.RLIMIT_NOFILE: OPEN_FILES,
        }
        if sys.platform == "linux":  # macOS does not enforce memory limits
            pages = Path("/proc/self/statm").read_bytes().split()
            size, data = (int(pages[column]) * resource.getpagesize() for column in (0, 5))
            limits[resource.RLIMIT_DATA] = data + MEMORY_BYTES
            # Also bounds read-only mappings; wider, as threads reserve much more than they use.
            limits[resource.RLIMIT_AS] = size + 4 * MEMORY_BYTES
        for kind, limit in limits.items():
            hard = resource.getrlimit(kind)[1]
            if hard == resource.RLIM_INFINITY or limit < hard:
                resource.setrlimit(kind, (limit, limit))
