"""Loads a slow library in the gaps in which a command only waits for other processes."""

from __future__ import annotations

import contextlib
import threading
from collections.abc import Iterator
from importlib import import_module


@contextlib.contextmanager
def preloading(module: str, after: float = 0) -> Iterator[None]:
    """The block must not use it: two threads importing one package can see it half made."""
    timer = threading.Timer(after, import_module, [module])
    timer.start()
    try:
        yield
    finally:
        timer.cancel()
        timer.join()
