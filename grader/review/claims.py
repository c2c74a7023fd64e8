"""Which answers are open in someone's browser, so that two TAs are not sent to the same one."""

from __future__ import annotations

import contextlib
import threading
import time
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from filelock import BaseFileLock, FileLock, Timeout

_SECONDS = 90  # a page renews its claim, but a browser lets a hidden tab do so only once a minute


@dataclass
class _Claim:
    lock: BaseFileLock
    page: str
    expires: float


class Claims:
    """Each is a file lock, so another `grader review` sees it, and a kill leaves none behind."""

    def __init__(self, folder: Path, clock: Callable[[], float] = time.monotonic) -> None:
        self._folder, self._clock = folder, clock
        self._held: dict[str, _Claim] = {}
        self._guard = threading.RLock()

    def take(self, answer: str) -> bool:
        """False if someone has it already."""
        with self._guard:
            self.drop_expired()
            return answer not in self._held and self.hold(answer, page="")

    def hold(self, answer: str, page: str) -> bool:
        """Claims it for this page, or renews the claim. False if another process has it."""
        with self._guard:
            if not (claim := self._held.get(answer)):
                self._folder.mkdir(exist_ok=True)
                claim = _Claim(FileLock(self._folder / answer, thread_local=False), page, 0)
                try:
                    claim.lock.acquire(blocking=False)
                except Timeout:
                    return False
            claim.page, claim.expires = page, self._clock() + _SECONDS
            self._held[answer] = claim
            return True

    def release(self, answer: str, page: str | None = None) -> None:
        """With `page`, only that page's claim: after a reload, the old page's word comes last."""
        with self._guard:
            if (claim := self._held.get(answer)) and page in (None, claim.page):
                del self._held[answer]
                claim.lock.release()
                with contextlib.suppress(OSError):
                    Path(claim.lock.lock_file).unlink()

    def drop_expired(self, everything: bool = False) -> None:
        with self._guard:
            for answer, claim in list(self._held.items()):
                if everything or claim.expires < self._clock():
                    self.release(answer)
