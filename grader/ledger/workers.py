"""Worker processes that read, sort and grade hand-ins, and never outlive their parent."""

from __future__ import annotations

import gc
import importlib
import multiprocessing
import multiprocessing.util
import os
import signal
import sys
import threading
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor, as_completed
from concurrent.futures.process import BrokenProcessPool
from contextlib import ExitStack, suppress
from dataclasses import dataclass, field
from functools import cached_property
from typing import TYPE_CHECKING, Any, TypeVar

from grader.course.model import Course
from grader.ledger.store import FileStore
from grader.sandbox.host.launcher import Launcher
from grader.text import UserError

if TYPE_CHECKING:
    from grader.course.compile import CompiledKey
    from grader.judge.grade import Grader

BUDGET_IN_TIMEOUTS = 24  # for all the calls of one attempt

_Task = TypeVar("_Task")
_Answer = TypeVar("_Answer")


@dataclass
class Context:
    """What every task needs. Each process has its own."""

    course: Course
    seed: int
    timeout: float
    files: FileStore = field(default_factory=FileStore)
    trunk: Launcher | None = None  # what forked workers branch their launchers from
    cleanup: ExitStack = field(default_factory=ExitStack)

    @cached_property
    def key(self) -> CompiledKey:
        from grader.course.compile import CompiledKey

        return CompiledKey(self.seed)

    @cached_property
    def grader(self) -> Grader:
        """Started on first use, which a run that finds nothing new never comes to."""
        launcher = self.cleanup.enter_context(Launcher(trunk=self.trunk))
        from grader.judge.grade import Grader

        budget = BUDGET_IN_TIMEOUTS * self.timeout
        return Grader(self.course, self.key, launcher, self.timeout, hidden=True, budget=budget)

    def __reduce__(self) -> tuple[Any, ...]:
        return Context, (self.course, self.seed, self.timeout, self.files)


class Workers:
    """With no processes, tasks run in this one. On Linux, their launchers branch from `trunk`."""

    context: Context

    def __init__(
        self, context: Context | None, processes: int = 0, trunk: Launcher | None = None
    ) -> None:
        """With no context yet, they start at once and load the judge. Set it before `map`."""
        self._trunk, self._is_early = trunk, context is None
        self._pool: ProcessPoolExecutor | None = None
        if context:
            self.context = context
        if processes:
            # A fork shares what this process has already loaded and compiled.
            method = multiprocessing.get_context("fork" if sys.platform == "linux" else "spawn")
            processes = min(processes, 61) if sys.platform == "win32" else processes
            self._pool = ProcessPoolExecutor(processes, method, _start, (context, trunk))
            if self._is_early:
                self._pool.submit(_load_the_judge)

    def __enter__(self) -> Workers:
        return self

    def __exit__(self, error: object, *_: object) -> None:
        if self._pool:
            for process in multiprocessing.active_children() if error else ():
                process.terminate()
            self._pool.shutdown(cancel_futures=True)
        else:
            self.context.cleanup.close()
        if self._trunk:
            self._trunk.wait_for_branches()

    def map(
        self,
        function: Callable[[Context, _Task], _Answer],
        tasks: Sequence[_Task],
        chunk: int = 1,
        meanwhile: Callable[[], object] = lambda: None,
    ) -> Iterator[tuple[_Task, _Answer]]:
        """Each task with its answer, as they are finished. `meanwhile` is for idle time."""
        if not self._pool:
            yield from ((task, function(self.context, task)) for task in tasks)
            return
        try:
            chunks = (tasks[start : start + chunk] for start in range(0, len(tasks), chunk))
            late = self.context if self._is_early else None
            futures = {self._pool.submit(_run, function, some, late): some for some in chunks}
            meanwhile()
            for future in as_completed(futures):
                yield from zip(futures.pop(future), future.result(), strict=True)
        except BrokenProcessPool:
            raise UserError(
                "A grading process stopped unexpectedly, perhaps for lack of memory. "
                "Run the same command again, with fewer --jobs: it goes on from here.",
                "一个评分进程意外终止，可能是内存不足。"
                "请减小 --jobs 后重新运行同一命令，评分会从中断处继续。",
            ) from None


def usable_cores() -> int:
    return len(os.sched_getaffinity(0)) if sys.platform == "linux" else os.cpu_count() or 1


_context: Context | None
_trunk: Launcher | None


def _start(context: Context | None, trunk: Launcher | None) -> None:
    global _context, _trunk
    _context, _trunk = context, trunk
    gc.freeze()  # or each collection would go through all that the parent had loaded
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is the parent's to report
    signal.signal(signal.SIGTERM, _stop)
    if sys.platform == "linux":  # so that each answer does not interrupt a student's process
        with suppress(OSError):
            os.sched_setscheduler(0, os.SCHED_BATCH, os.sched_param(0))
    multiprocessing.util.Finalize(None, _clean_up, exitpriority=0)
    threading.Thread(target=_stop_with_parent, daemon=True).start()


def _load_the_judge() -> None:
    for module in ("grader.judge.assess", "grader.judge.grade", "numpy.random"):
        importlib.import_module(module)


def _run(
    function: Callable[[Context, _Task], _Answer], tasks: Sequence[_Task], late: Context | None
) -> list[_Answer]:
    global _context
    _context = _context or late
    assert _context
    _context.trunk = _trunk
    return [function(_context, task) for task in tasks]


def _clean_up() -> None:
    if _context:
        _context.cleanup.close()


def _stop(*_: object) -> None:
    try:
        _clean_up()
    finally:
        os._exit(1)


def _stop_with_parent() -> None:
    parent = multiprocessing.parent_process()
    assert parent is not None
    parent.join()
    _stop()
