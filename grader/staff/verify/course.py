"""Runs every test of a course, and says where each flaw is."""

from __future__ import annotations

import contextlib
import importlib.util
import io
import traceback
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from grader.course.compile import CompiledKey
from grader.course.folder import EXAMPLES, SETTINGS
from grader.course.model import Assignment, Course
from grader.course.variants import variants_of
from grader.course.worked_answers import worked_answer
from grader.judge.grade import Grader
from grader.sandbox.host.launcher import Launcher
from grader.staff.verify import answers
from grader.staff.verify.examples import example_flaws
from grader.staff.verify.mistakes import mistake_flaws
from grader.staff.verify.mutants import try_mutants
from grader.staff.verify.starters import starter_flaws
from grader.staff.verify.statements import stale_examples, stale_points, unfilled
from grader.staff.verify.trivial import trivial_passes
from grader.staff.verify.watchdog import Overrun, is_course_file, watching
from grader.text import LANGUAGES, Text, UserError

_MORE_SEEDS = 9


class Flaw(NamedTuple):
    file: Path
    text: Text
    line: int = 0


@dataclass
class Verification:
    flaws: list[Flaw] = field(default_factory=list)
    unanswered: list[str] = field(default_factory=list)  # written parts with no worked answer
    undrawn: list[str] = field(default_factory=list)  # functions whose cases no seed changes
    left_out: list[str] = field(default_factory=list)  # folders with no spec.yaml
    survivors: list[Flaw] = field(default_factory=list)  # automatic changes that no check catches
    mutants: int = 0
    pinned_cases: int = 0
    variants: int = 0
    examples: int = 0


def verify(
    course: Course,
    assignments: Sequence[Assignment],
    launcher: Launcher,
    seed: int,
    timeout: float,
    mutate: bool = False,
) -> Verification:
    if missing := [Flaw(course.root / SETTINGS, text) for text in _missing_packages(course)]:
        return Verification(missing)
    verifier = _Verifier(course, seed, launcher, timeout)
    with contextlib.redirect_stdout(io.StringIO()):
        # The student's process holds the reference to the true limit. This one must only not hang.
        with watching(course.root, 2 * timeout):
            usable = [item for item in assignments if verifier.test(item)]
            verifier.test_examples(usable)
        if mutate and not verifier.found.flaws:
            for item in usable:
                verifier.mutate(item)
    folders = {path.name for path in course.root.glob("assignments/[!._]*/")}
    verifier.found.left_out = sorted(folders - course.assignments.keys())
    return verifier.found


class _Verifier:
    def __init__(self, course: Course, seed: int, launcher: Launcher, timeout: float) -> None:
        self.found = Verification()
        self._course = course
        self._seed = seed
        self._key = CompiledKey(seed)
        self._others = {seed + step: CompiledKey(seed + step) for step in range(1, _MORE_SEEDS + 1)}
        self._grader = Grader(course, self._key, launcher, timeout)

    def test(self, item: Assignment) -> bool:
        """Whether work on it can be graded at all."""
        spec = item.folder / "spec.yaml"
        self._add(spec, _points(item))
        if self._add(spec, answers.unusable_answers(self._key, item)):
            return False
        self._add(spec, answers.accidents(self._key, item))
        self._add(spec, answers.misspelt_types(self._key, item))
        self._add(spec, answers.wrong_pins(self._key, item))
        self._add(spec, answers.unrepeatable(self._key, CompiledKey(self._seed), item))
        self._test_handouts(item)
        if self._add(spec, self._reference(item)):
            return False
        self._add(spec, trivial_passes(self._key, item))
        self._add(spec, mistake_flaws(self._course, self._key, item))
        if not self._add(spec, self._on_other_seeds(item)):
            with self._stopping_at(spec):
                self._take_stock(item)
        return True

    def test_examples(self, assignments: Sequence[Assignment]) -> None:
        for folder in sorted(self._course.root.glob(f"{EXAMPLES}/*/")):
            file = folder / "verdict.yaml"
            self._add(file, example_flaws(self._grader, assignments, file))
            self.found.examples += 1

    def mutate(self, item: Assignment) -> None:
        for mutant in try_mutants(self._key, item):
            self.found.mutants += 1
            if not mutant.is_caught:
                text = Text(
                    f"no check catches `{mutant.after}` for `{mutant.before}`",
                    f"把 `{mutant.before}` 改成 `{mutant.after}`，没有检查能发现",
                )
                self.found.survivors.append(Flaw(item.reference, text, mutant.line))

    def _on_other_seeds(self, item: Assignment) -> Iterator[Text]:
        """A class is graded on a secret seed, so a rare draw that breaks the reference matters."""
        known = list(answers.accidents(self._key, item))
        for seed, key in self._others.items():
            try:
                new = (text for text in answers.accidents(key, item) if text not in known)
                text = next(new, None)
            except UserError as error:
                text = error.text
            if text:
                yield Text(f"with --seed {seed}: ", f"使用 --seed {seed} 时：") + text
                return

    def _reference(self, item: Assignment) -> Iterator[Text]:
        """Handed in as a student's work, it earns every point."""
        if not item.spec.checks:
            return
        paths = item.reference.parent.glob("*.py")
        files = {f"reference/{path.name}": path.read_bytes() for path in paths}
        [result] = self._grader.grade(files, [item], f"reference/{item.reference.name}")
        if result.no_verdict:
            yield result.no_verdict
            return
        for check in result.checks:
            if check.failure:
                lead = Text("the reference loses check {}: ", "参考答案未通过检查 {}：")
                yield Text(lead.en.format(check.id), lead.zh.format(check.id)) + check.failure.what

    def _test_handouts(self, item: Assignment) -> None:
        with self._stopping_at(item.folder):
            item.statement("en")  # raises if there is none in either language
        for path in sorted(item.folder.glob("statement.??.md")):
            with self._stopping_at(path):
                stale = [*stale_points(item.spec, path), *unfilled(path)]
                stale += stale_examples(self._course, item, path)
                self.found.flaws += [Flaw(path, text, line) for line, text in stale]
        given = sorted(item.folder.glob("starter.??.py"))
        for path in (given or [item.reference]) if item.spec.checks else []:
            with self._stopping_at(path):
                starter = item.starter("zh" if path.name == "starter.zh.py" else "en")
                self._add(path, starter_flaws(self._grader, item, starter))

    def _take_stock(self, item: Assignment) -> None:
        spec = item.spec
        self.found.pinned_cases += len(list(answers.pinned_cases(item)))
        self.found.variants += len(variants_of(item))
        unvaried = [
            set(answers.unvaried(self._key, other, item)) for other in self._others.values()
        ]
        self.found.undrawn += [f"{item.id} {name}" for name in sorted(set.intersection(*unvaried))]
        if spec.written and None in [worked_answer(item, language) for language in LANGUAGES]:
            self.found.unanswered.append(item.id)

    def _add(self, file: Path, texts: Iterable[Text]) -> bool:
        """Whether there were any."""
        before = len(self.found.flaws)
        with self._stopping_at(file):
            self.found.flaws.extend(Flaw(file, text) for text in texts)
        return len(self.found.flaws) > before

    @contextlib.contextmanager
    def _stopping_at(self, file: Path) -> Iterator[None]:
        """Whatever stops the course's own code is one more flaw, and the other tests go on."""
        try:
            yield
        except (UserError, Overrun, SystemExit) as error:
            text = _why_stopped(error, self._course.root)
            if all(flaw.text != text for flaw in self.found.flaws):
                self.found.flaws.append(Flaw(file, text))


def _why_stopped(error: UserError | Overrun | SystemExit, root: Path) -> Text:
    if isinstance(error, UserError):
        return error.text
    frames = [
        f for f in traceback.extract_tb(error.__traceback__) if is_course_file(f.filename, root)
    ]
    where = Text("\n" + "".join(traceback.format_list(frames[-10:])).rstrip())
    if isinstance(error, SystemExit):
        return Text("the course's code exits, here:", "课程代码在这里退出了程序：") + where
    text = Text(
        "the course's code does not finish; mend it, or raise --timeout. It was stopped here:",
        "课程代码迟迟不结束；请修正，或调大 --timeout。中止位置：",
    )
    return text + where


def _missing_packages(course: Course) -> Iterator[Text]:
    for name in course.settings.packages:
        if not importlib.util.find_spec(name.partition(".")[0]):
            yield Text(
                f"the allowed package `{name}` is not installed; install it, and list it by "
                "the name that is imported, such as `sklearn` for scikit-learn",
                f"允许使用的包 `{name}` 没有安装；请安装它，并按 import 时的名字列出，"
                "例如 scikit-learn 应写作 `sklearn`",
            )


def _points(assignment: Assignment) -> Iterator[Text]:
    spec = assignment.spec
    for name, parts, declared in (
        ("automatic", spec.automatic_points, spec.points.automatic),
        ("written", spec.written_points, spec.points.written),
    ):
        if parts != declared:
            yield Text(
                f"the {name} points add up to {parts:g}, not {declared:g}",
                f"{name} 各项分数之和是 {parts:g}，而不是 {declared:g}",
            )
