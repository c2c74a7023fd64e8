"""Stops course code that runs in this process and never returns."""

from __future__ import annotations

import _thread
import contextlib
import os
import signal
import sys
import threading
import time
import traceback
from collections.abc import Iterator
from pathlib import Path
from types import FrameType
from unittest import mock

from grader.course.folder import COURSE_PARTS

_POLL = 0.05
_IMPORT_SECONDS = 10  # a module's top level may load a large library


class Overrun(KeyboardInterrupt):
    """One call of the course's code took too long. No `except Exception` can swallow it."""


@contextlib.contextmanager
def watching(root: Path, seconds: float) -> Iterator[None]:
    """Raises `Overrun` inside any one call into the course that uses this much CPU time.

    `os._exit` becomes `sys.exit`, so that no course can end the command with a success.
    """
    done, overran = threading.Event(), threading.Event()

    def interrupt(_: int, frame: FrameType | None) -> None:
        if not overran.is_set():
            raise KeyboardInterrupt
        overran.clear()
        if _entry(frame, root):  # else it has just returned
            raise Overrun

    watcher = threading.Thread(target=_watch, args=(root, seconds, done, overran), daemon=True)
    previous = signal.signal(signal.SIGINT, interrupt)
    watcher.start()
    try:
        with mock.patch.object(os, "_exit", sys.exit):
            yield
    finally:
        done.set()
        watcher.join()
        signal.signal(signal.SIGINT, previous)


def is_course_file(name: str, root: Path) -> bool:
    return name.startswith(tuple(f"{root / part}{os.sep}" for part in COURSE_PARTS))


def _watch(root: Path, seconds: float, done: threading.Event, overran: threading.Event) -> None:
    main = threading.main_thread().ident or 0
    call, cpu, wall = None, 0.0, 0.0
    while not done.wait(_POLL):
        entry = _entry(sys._current_frames().get(main), root)
        if entry is None or entry is not call:
            call, cpu, wall = entry, time.process_time(), time.monotonic()
            continue
        limit = seconds + _IMPORT_SECONDS * (entry.f_code.co_name == "<module>")
        # The wall clock is for code that waits, and is generous because the machine may be busy.
        if time.process_time() - cpu > limit or time.monotonic() - wall > 4 * limit + 20:
            call = None
            overran.set()
            if sys.platform == "win32":
                _thread.interrupt_main()
            else:
                signal.pthread_kill(main, signal.SIGINT)  # this also ends a sleep or a read


def _entry(frame: FrameType | None, root: Path) -> FrameType | None:
    """The outermost frame of the course's own code."""
    stack = [each for each, _ in traceback.walk_stack(frame)] if frame else []
    own = (each for each in reversed(stack) if is_course_file(each.f_code.co_filename, root))
    return next(own, None)
