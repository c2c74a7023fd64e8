"""Runs every test of a course, and says where each flaw is."""

from __future__ import annotations

import contextlib
import io
import traceback
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from msgspec.structs import replace

from grader.course.compile import CompiledKey
from grader.course.folder import EXAMPLES, SETTINGS
from grader.course.model import Assignment, Course
from grader.course.variants import variants_of
from grader.course.worked_answers import worked_answer
from grader.judge.grade import Grader
from grader.judge.reference import ReferenceRunner, is_caught
from grader.sandbox.host.launcher import Launcher
from grader.staff.verify import answers
from grader.staff.verify.examples import example_flaws
from grader.staff.verify.inputs import changed_kinds, misspelt_types, unrepeatable, unvaried
from grader.staff.verify.mistakes import mistake_flaws
from grader.staff.verify.mutants import try_mutants
from grader.staff.verify.packages import missing_packages, refused_imports
from grader.staff.verify.pins import pinned_cases, wrong_pins
from grader.staff.verify.precision import loose_tolerances, unsteady_answers
from grader.staff.verify.solutions import reference_flaws, starter_flaws
from grader.staff.verify.statements import stale_examples, stale_points, unfilled, unmentioned
from grader.staff.verify.trivial import fragile_reports, trivial_passes
from grader.staff.verify.watchdog import Overrun, is_course_file, watching
from grader.text import LANGUAGES, Text, UserError

_MORE_SEEDS = 9
_SANDBOXED_SEEDS = 3  # slower, but it shows an answer that depends on the order of a set


class Flaw(NamedTuple):
    file: Path
    text: Text
    line: int = 0


@dataclass
class Verification:
    flaws: list[Flaw] = field(default_factory=list)
    unanswered: list[str] = field(default_factory=list)  # written parts with no worked answer
    undrawn: list[str] = field(default_factory=list)  # functions whose cases no seed changes
    unmentioned: list[str] = field(default_factory=list)  # graded names that a statement lacks
    left_out: list[str] = field(default_factory=list)  # misnamed files, and folders with no spec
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
    if missing := [Flaw(course.root / SETTINGS, text) for text in missing_packages(course)]:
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
    folder = course.root / "assignments"
    verifier.found.left_out = [path.relative_to(folder).as_posix() for path in _left_out(course)]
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
        for path in (item.reference, item.folder / "drivers.py", *item.folder.glob("starter.*.py")):
            self._add(path, refused_imports(self._course, path))
        if self._add(spec, answers.unusable_answers(self._key, item)):
            return False
        self._add(spec, answers.whole_objects(self._key, item))
        self._add(spec, answers.open_mappings(self._key, item))
        self._add(spec, misspelt_types(self._key, item))
        self._add(spec, changed_kinds(self._key, item))
        self._add(spec, wrong_pins(self._key, item))
        self._add(spec, unrepeatable(self._key, CompiledKey(self._seed), item))
        self._test_handouts(item)
        if self._add(spec, self._on_seed(self._seed, self._key, item)):
            return False
        if not self._add(spec, trivial_passes(self._key, item)):
            self._add(spec, loose_tolerances(self._key, item))
        self._add(spec, mistake_flaws(self._course, self._key, item))
        self._add(spec, fragile_reports(self._course, self._key, item))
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

    def _on_seed(self, seed: int, key: CompiledKey, item: Assignment) -> Iterator[Text]:
        yield from answers.accidents(key, item)
        yield from unsteady_answers(key, item)
        if seed < self._seed + _SANDBOXED_SEEDS or is_caught(key, item, ReferenceRunner(item)):
            yield from reference_flaws(replace(self._grader, key=key), item)

    def _on_other_seeds(self, item: Assignment) -> Iterator[Text]:
        """A class is graded on a secret seed, so a rare draw that breaks the reference matters."""
        for seed, key in self._others.items():
            try:
                text = next(self._on_seed(seed, key, item), None)
            except UserError as error:
                text = error.text
            if text:
                yield Text(f"with --seed {seed}: ", f"使用 --seed {seed} 时：") + text
                return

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
        self.found.pinned_cases += len(list(pinned_cases(item)))
        self.found.variants += len(variants_of(item))
        undrawn = unvaried(self._key, self._others.values(), item)
        self.found.undrawn += [f"{item.id} {name}" for name in undrawn]
        self.found.unmentioned += [f"{item.id} {name}" for name in unmentioned(item)]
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


def _left_out(course: Course) -> Iterator[Path]:
    """What looks like part of an assignment, and is not read because of its name."""
    for folder in sorted(course.root.glob("assignments/[!._]*/")):
        if folder.name not in course.assignments:
            yield folder
            continue
        for stem, suffix in [("statement", "md"), ("starter", "py")]:
            read = {folder / f"{stem}.{language}.{suffix}" for language in LANGUAGES}
            yield from sorted({*folder.glob(f"{stem}*.{suffix}")} - read)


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
