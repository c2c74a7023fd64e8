"""The time and memory that a student's process may use."""

from __future__ import annotations

import os
import signal
import sys
import threading
import time
from pathlib import Path

MB = 1024 * 1024
MEMORY_BYTES = 512 * MB  # beyond what Python and its libraries already hold
FILE_BYTES = 32 * MB
OPEN_FILES = 64

_GRACE_SECONDS = 0.5


class OutOfTime(BaseException):
    """Not an `Exception`, so that a student's `except Exception` lets it through."""


if sys.platform == "win32":
    TIMED_OUT = 124  # the exit code of a process that ran out of CPU time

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

        def _watch(self) -> None:
            while time.process_time() < self._deadline:
                time.sleep(0.05)
            os._exit(TIMED_OUT)

    def limit_resources() -> None:
        from grader.sandbox.guest.windows import join_limited_job

        join_limited_job(2 * MEMORY_BYTES)  # a job counts Python and its libraries too

else:
    import resource

    TIMED_OUT = -signal.SIGPROF

    class Clock:
        """Counts CPU time, so that a busy machine changes no verdict.

        First an exception shows where the code was. If that is swallowed, or cannot be raised
        inside C code, a second timer ends the process.
        """

        def __init__(self, seconds: float) -> None:
            self._seconds = seconds
            self.expired = False
            signal.signal(signal.SIGVTALRM, self._expire)

        def start(self) -> None:
            self.expired = False
            signal.setitimer(signal.ITIMER_VIRTUAL, self._seconds)
            signal.setitimer(signal.ITIMER_PROF, self._seconds + _GRACE_SECONDS)

        def stop(self) -> None:
            signal.setitimer(signal.ITIMER_VIRTUAL, 0)
            signal.setitimer(signal.ITIMER_PROF, 0)

        def _expire(self, *_: object) -> None:
            self.expired = True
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
            # Also bounds shared mappings; wider, as threads reserve much more than they use.
            limits[resource.RLIMIT_AS] = size + 4 * MEMORY_BYTES
        for kind, limit in limits.items():
            hard = resource.getrlimit(kind)[1]
            if hard == resource.RLIM_INFINITY or limit < hard:
                resource.setrlimit(kind, (limit, limit))
