"""Spreads tasks over worker processes that never outlive their parent."""

from __future__ import annotations

import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Callable, Iterator, Sequence
from contextlib import AbstractContextManager, ExitStack, contextmanager, suppress
from multiprocessing.connection import Connection, wait
from typing import Any, TypeVar

from grader.text import UserError

Task = TypeVar("Task")
Answer = TypeVar("Answer")


def usable_cores() -> int:
    return len(os.sched_getaffinity(0)) if sys.platform == "linux" else os.cpu_count() or 1


@contextmanager
def in_parallel(
    worker: Callable[[], AbstractContextManager[Callable[[Task], Answer]]],
    tasks: Sequence[Task],
    jobs: int,
) -> Iterator[Iterator[Answer]]:
    """The answers as they come. Each process enters `worker()` once and calls what that gives.

    A UserError or OSError in a worker is raised here, and stops the others.
    """
    # A fork shares what the parent has already loaded and compiled.
    context: Any = multiprocessing.get_context("fork" if sys.platform == "linux" else "spawn")
    with ExitStack() as stack:
        lines = []
        for _ in range(min(jobs, len(tasks))):
            ours, theirs = context.Pipe()
            process = context.Process(target=_serve, args=(worker, theirs))
            process.start()
            theirs.close()
            stack.callback(process.join)
            stack.callback(process.terminate)
            lines.append(stack.enter_context(ours))
        yield _answers(lines, tasks)


def _answers(lines: list[Any], tasks: Sequence[object]) -> Iterator[Any]:
    waiting = list(reversed(tasks))
    busy = set(lines)
    for line in lines:
        _send(line, waiting.pop())
    while busy:
        ready: list[Any] = wait(busy)
        for line in ready:
            answer = _receive(line)
            if waiting:
                _send(line, waiting.pop())
            else:
                busy.remove(line)
            yield answer


def _send(line: Connection, task: object) -> None:
    with suppress(ConnectionError):  # the next read tells why the worker has gone
        line.send(task)


def _receive(line: Connection) -> Any:
    try:
        answer = line.recv()
    except (EOFError, ConnectionError):
        raise UserError(
            "A grading process stopped unexpectedly, perhaps for lack of memory. "
            "Run the same command again, with fewer --jobs: it goes on from here.",
            "一个评分进程意外终止，可能是内存不足。"
            "请减小 --jobs 后重新运行同一命令，评分会从中断处继续。",
        ) from None
    if isinstance(answer, Exception):
        raise answer
    return answer


def _serve(
    worker: Callable[[], AbstractContextManager[Callable[[Any], Any]]], line: Connection
) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is the parent's to report
    signal.signal(signal.SIGTERM, lambda *_: sys.exit())  # unwinds, so scratch folders are removed
    threading.Thread(target=_stop_with_parent, daemon=True).start()
    try:
        with worker() as do:
            while True:
                line.send(do(line.recv()))
    except (EOFError, BrokenPipeError):
        return
    except (UserError, OSError) as error:
        line.send(error)


def _stop_with_parent() -> None:
    """At once, before another run can take the lock that the parent held."""
    parent = multiprocessing.parent_process()
    assert parent is not None
    parent.join()
    os._exit(1)
