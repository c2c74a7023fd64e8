"""Replays a failing call in the student's own process, and says how it ended."""

from __future__ import annotations

import contextlib
import importlib
import os
import re
import traceback
from bdb import BdbQuit
from collections.abc import Iterator

from grader.course.model import Assignment, Course
from grader.judge.run import replay_of
from grader.report.screen import echo, styled
from grader.report.self_check import SelfCheck
from grader.results import CheckResult
from grader.sandbox.scratch import Scratch
from grader.sandbox.wire import Call
from grader.student.check import Work
from grader.student.in_process import InProcess, Replay, load_saved
from grader.student.quiet import Quiet
from grader.submission.code import SubmittedCode
from grader.text import Language, Text, printable

_PLOTS = re.compile("matplotlib|pylab|savefig")
_NOTHING = Text(
    "There is no failing call to replay.",
    "没有可重放的出错调用。",
)
_ADVICE = Text(
    "To look around, put `breakpoint()` in your function and run this again. Grading ignores it.",
    "想查看变量，可在函数中加上 `breakpoint()` 后重新运行。评分时它会被忽略。",
)


def debug_saved(course: Course, work: Work, outcome: SelfCheck, language: Language) -> None:
    """`grader check --debug`."""
    if not (failing := first_failing_call(course, outcome)):
        echo(["", f" {_NOTHING[language]}"])
        return
    assignment, check, call = failing
    [file] = (item.file for item in outcome.judged if item.id == assignment.id)
    with loaded(course, work, str(file)) as student:
        announce(check, language)
        replay = student.replay(assignment, call)
    if not isinstance(replay.error, BdbQuit):
        echo([printable(ending(replay, language))])
        if b"breakpoint()" not in work.files[str(file)]:
            echo([styled(_ADVICE[language], "dim")])


def first_failing_call(
    course: Course, outcome: SelfCheck
) -> tuple[Assignment, CheckResult, Call] | None:
    """That of the first thing to fix, among those that got as far as a call."""
    for problem in outcome.problems:
        assignment = course.assignments[problem.assignment]
        if problem.failure.call and (call := replay_of(assignment, problem.check)):
            return assignment, problem.check, call
    return None


@contextlib.contextmanager
def loaded(course: Course, work: Work, file: str) -> Iterator[InProcess]:
    """The saved file, run as in grading: in a copy of its folder, and saving no figure.

    It goes on past a statement that fails, so what it writes must not replace the student's files.
    """
    os.environ.setdefault("MPLBACKEND", "Agg")  # or a plot at the top level waits to be closed
    folder, code, scratch = work.folder.resolve(), SubmittedCode(work.files, course), Scratch()
    if any(_PLOTS.search(source.text) for source in code.sources.values()):
        importlib.import_module("matplotlib.pyplot")  # now, so that `Quiet` covers it
    with contextlib.ExitStack() as stack:
        stack.callback(scratch.discard)
        scratch.fill(work.files, None)
        beside = (scratch.folder / file).parent
        stack.enter_context(contextlib.chdir(beside if beside.is_dir() else scratch.folder))
        stack.enter_context(Quiet())
        yield InProcess(vars(load_saved(course, code, folder, file)))


def announce(check: CheckResult, language: Language) -> None:
    call = check.failure.call if check.failure else check.function
    said = Text(f"Replaying {call}", f"正在重放 {call}")
    echo(["", styled(printable(said[language]), "bold")])


def ending(replay: Replay, language: Language) -> str:
    if replay.error:
        lines = ["".join(traceback.format_tb(replay.stop)).rstrip()] if replay.stop else []
        lines += traceback.format_exception_only(replay.error)
        return Text("It stopped at:\n", "它停在了：\n")[language] + "\n".join(lines).rstrip()
    return Text("It returned:\n", "它返回了：\n")[language] + repr(replay.value)
