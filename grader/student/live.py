"""`check()` and `show()`, as a notebook or a script calls them."""

from __future__ import annotations

import builtins
import contextlib
import importlib.util
import os
import pdb
import sys
from collections.abc import Iterator, Sequence
from functools import cache
from pathlib import Path
from types import BuiltinFunctionType, FunctionType, ModuleType
from typing import Any

import click
from msgspec import structs

from grader import defaults
from grader.course.load import load_course
from grader.course.model import Assignment, Course
from grader.course.stored_key import answer_key
from grader.judge.assess import assess
from grader.report.notebook import check_html, statement_html
from grader.report.screen import Screen, current_screen, echo
from grader.report.self_check import SelfCheck
from grader.report.terminal import TerminalReport
from grader.results import AssignmentResult, Failure, Result
from grader.sandbox.guest.calling import Namespace
from grader.sandbox.guest.exceptions import LOST, describe
from grader.sandbox.guest.imports import RefusedImport
from grader.sandbox.guest.packages import with_dependencies
from grader.student.debug import announce, ending, first_failing_call
from grader.student.in_process import InProcess, ipython_shell, is_installed, is_own
from grader.student.installed_kit import half_copied, refuse_if_outdated
from grader.student.quiet import Quiet
from grader.submission.naming import is_named_for
from grader.submission.notebook import is_notebook
from grader.submission.read import MAX_FILE_BYTES, is_code, stem
from grader.submission.task import Task
from grader.submission.written_parts import WrittenPart, WrittenParts, reports_beside
from grader.text import Language, Text, UserError, default_language, listed, sentences

# Kept for the life of the kernel, so that each check after the first is quick.
_course = cache(lambda root: load_course(Path(root) if root else None))
_key = cache(lambda root, seed: answer_key(_course(root), seed))


class LiveResult:
    """What `check()` returns. It has been shown already."""

    def __init__(self, outcome: SelfCheck, language: Language) -> None:
        [result] = outcome.result.assignments
        self.id, self.checks = result.id, result.checks
        self.earned, self.possible = result.earned, result.possible
        self._outcome, self._language = outcome, language
        self._shown_in: int | None = None

    def __repr__(self) -> str:
        return f"<{self.id}: {self.earned:g} / {self.possible:g}>"

    def _repr_html_(self) -> str:
        return check_html(self._outcome, self._language)

    def _ipython_display_(self) -> None:
        """Once in a cell, though `check()` shows it and may then be that cell's value."""
        shell = ipython_shell()
        if shell and self._shown_in == shell.execution_count:
            return
        self._shown_in = shell.execution_count if shell else None
        if hasattr(shell, "kernel"):
            lines = TerminalReport(self._outcome, self._language, Screen()).lines()
            _display(self._repr_html_(), click.unstyle("\n".join(lines)))
        else:
            echo(TerminalReport(self._outcome, self._language, current_screen()).lines())


def check_live(
    namespace: Namespace,
    id: str,
    seed: int,
    debug: bool,
    root: str | Path | None,
    lang: Language | None,
) -> LiveResult:
    language = lang or default_language()
    with _plain_errors(language):
        course = _course(root)
        [assignment] = course.select([id])
        student = InProcess(namespace)
        with _as_in_grading(course, [*student.namespaces.values()]):
            results = assess(
                course,
                _key(root, seed),
                student,
                [assignment],
                lambda each: student.candidates(course.assignments[each]),
                student.sources,
                defaults.TIMEOUT,
            )
    if not student.candidates(assignment):
        results = [_not_defined(result, assignment) for result in results]
    written = _saved_written_part(course, assignment)
    outcome = SelfCheck(Result(student="", assignments=results), results, written, is_live=True)
    result = LiveResult(outcome, language)
    result._ipython_display_()
    if debug and (failing := first_failing_call(course, outcome)):
        announce(failing[1], language)
        replay = student.replay(assignment, failing[2])
        if replay.error:
            raise replay.error.with_traceback(replay.stop)  # so that %debug stops in their code
        echo([ending(replay, language)])
    return result


def show_live(id: str, root: str | Path | None, lang: Language | None) -> None:
    language = lang or default_language()
    with _plain_errors(language):
        [assignment] = _course(root).select([id])
        statement = assignment.statement(language)
    if hasattr(ipython_shell(), "kernel"):
        _display(statement_html(statement), statement)
    else:
        from grader.report.console import make_console
        from grader.report.statements import print_statement

        print_statement(make_console(), assignment, language)


def require_current_kit() -> None:
    try:
        refuse_if_outdated(Path())
    except UserError as error:
        raise _Refusal(error.text[default_language()]) from None


class _Refusal(UserError):
    def _render_traceback_(self) -> list[str]:
        """IPython shows this in place of a traceback through the grader's files."""
        return [f"grader: {self}"]


@contextlib.contextmanager
def _plain_errors(language: Language) -> Iterator[None]:
    """Refuses an outdated kit, and words any refusal in the student's language."""
    try:
        refuse_if_outdated(Path())
        yield
    except UserError as error:
        raise _Refusal(sentences(filter(None, [error.text, half_copied()]))[language]) from None


def _not_defined(result: AssignmentResult, assignment: Assignment) -> AssignmentResult:
    """The work may well be saved in a file, or be in cells that this kernel has not run."""
    names = listed(sorted(Task(assignment).names))
    failure = Failure(
        Text(
            f"`check` grades what is defined now, and finds none of {names.en}. "
            "First run the cells that define them, or import them from your file.",
            f"`check` 检查的是当前已定义的函数，但没有找到 {names.zh}。"
            "请先运行定义它们的单元格，或从你的文件中导入。",
        )
    )
    checks = [structs.replace(check, failure=failure) for check in result.checks]
    return structs.replace(result, checks=checks)


@contextlib.contextmanager
def _as_in_grading(course: Course, namespaces: Sequence[Namespace]) -> Iterator[None]:
    """For the moment, packages that the course does not allow are gone, and so are breakpoints."""
    allowed = with_dependencies(tuple(course.settings.packages)).importable | {"grader", "IPython"}
    real_import = builtins.__import__
    staffs = tuple(f"{course.root / part}{os.sep}" for part in ("assignments", "reference"))

    @cache
    def refusal(package: str) -> RefusedImport | None:
        if package in allowed or package in sys.stdlib_module_names or package == "__main__":
            return None
        spec = None
        with contextlib.suppress(ValueError):
            spec = importlib.util.find_spec(package)
        is_library = spec is not None and is_installed(spec.origin or "")
        return RefusedImport(f"No module named {package!r}", name=package) if is_library else None

    def guarded_import(name: str, *args: Any, **options: Any) -> ModuleType:
        importer = sys._getframe(1).f_code.co_filename
        if not is_own(importer) or importer.startswith(staffs):
            return real_import(name, *args, **options)
        if error := refusal(_top(name)):
            raise error
        module = real_import(name, *args, **options)
        quiet.cover_pyplot()
        return module

    with Quiet() as quiet, contextlib.ExitStack() as stack:

        def replace(namespace: Namespace, name: str, value: object) -> None:
            if name in namespace:
                stack.callback(namespace.__setitem__, name, namespace[name])
            else:
                stack.callback(namespace.pop, name)
            namespace[name] = value

        for namespace in namespaces:
            lost = {}
            for name, value in [*namespace.items()]:
                if error := refusal(_package_of(value)):
                    lost[name] = describe(error, lambda _: None)
                    stack.callback(namespace.__setitem__, name, namespace.pop(name))
            replace(namespace, LOST, namespace.get(LOST, {}) | lost)
        replace(vars(builtins), "__import__", guarded_import)
        replace(vars(sys), "breakpointhook", _do_nothing)
        debuggers = [vars(pdb), vars(sys.modules.get("IPython.core.debugger", pdb))]
        stops = [debugger["set_trace"] for debugger in debuggers]
        for namespace in [*debuggers, *namespaces]:
            if any(namespace.get("set_trace") is stop for stop in stops):
                replace(namespace, "set_trace", _do_nothing)
        yield


def _do_nothing(*_: object, **__: object) -> None:
    pass


def _package_of(value: object) -> str:
    """Where a module, class or function was imported from; `builtins` for any other value."""
    if isinstance(value, ModuleType):
        return _top(value.__name__)
    is_named = isinstance(value, type | FunctionType | BuiltinFunctionType)
    return _top(str(value.__module__)) if is_named else "builtins"


def _top(module: str) -> str:
    return module.partition(".")[0]


def _saved_written_part(course: Course, assignment: Assignment) -> dict[str, WrittenPart]:
    """Nothing is said where the work is not in the working directory, as on Colab."""
    if not assignment.spec.written:
        return {}
    own = [
        path
        for path in Path().iterdir()
        if is_code(path.name) and is_named_for(stem(path.name), assignment)
        if path.stat().st_size <= MAX_FILE_BYTES
    ]
    if not own:
        return {}
    notebooks = {path.name: path.read_bytes() for path in own if is_notebook(path.name)}
    parts = WrittenParts(reports_beside(Path()) | notebooks, course)
    return {assignment.id: parts.of(assignment, None)}


def _display(html: str, text: str) -> None:
    sys.modules["IPython.display"].display({"text/html": html, "text/plain": text}, raw=True)
