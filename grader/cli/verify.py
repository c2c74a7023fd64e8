"""`grader verify`."""

from __future__ import annotations

import sys
from collections.abc import Iterator, Sequence
from pathlib import Path

import click

from grader.cli.options import course_option, lang_option, only_option, seed_option, timeout_option
from grader.course.folder import COURSE_PARTS, EXAMPLES, course_around, first_difference
from grader.course.load import load_course
from grader.course.model import Assignment, Course
from grader.sandbox.host.launcher import Launcher
from grader.staff.verify import course as verification
from grader.staff.verify.course import Flaw, Verification
from grader.text import Language, Text, listed, printable

_UNANSWERED = Text("Written parts with no worked answer: ", "没有参考解答的书面部分：")
_UNDRAWN = Text(
    "With the same cases on every seed, so that their answers can be copied from a report: ",
    "用例不随种子变化，答案可以从报告中照抄的函数：",
)
_UNMENTIONED = Text("Graded, but not named in the statement: ", "要评分，但题面没有提到：")
_LEFT_OUT = Text(
    "Left out, having no spec.yaml, or no `.en` or `.zh` before its ending: ",
    "因为没有 spec.yaml，或扩展名前没有 `.en` 或 `.zh` 而未计入：",
)


@click.command()
@only_option
@click.option(
    "--mutate",
    is_flag=True,
    help="Also make small changes to the reference, and list each that no check catches.",
)
@seed_option
@timeout_option
@course_option
@lang_option
def verify(
    only: tuple[str, ...],
    mutate: bool,
    seed: int,
    timeout: float,
    course_root: Path | None,
    language: Language,
) -> None:
    """Hold the specs to the reference, the statements, the mistakes and the examples."""
    course = course_to_verify(course_root, language)
    verify_or_exit(course, course.select(only), seed, timeout, language, mutate)


def course_to_verify(root: Path | None, language: Language) -> Course:
    """Inside a changed clone, a verdict on the installed course would be taken for the clone's."""
    course = load_course(root)
    nearby = None if root else course_around(Path.cwd())
    if nearby and (file := first_difference(nearby, course.root, (*COURSE_PARTS, EXAMPLES))):
        text = Text(
            f"{file.as_posix()}: this differs between the course in {nearby} and the installed "
            f"one, so nothing was verified. Give --course with the one you mean: "
            f"{nearby} or {course.root}",
            f"{file.as_posix()}：{nearby} 中的课程与已安装的课程在此处不同，因此没有验证。"
            f"请用 --course 指明其中之一：{nearby} 或 {course.root}",
        )
        click.echo(printable(text[language]))
        sys.exit(1)
    return course


def verify_or_exit(
    course: Course,
    assignments: Sequence[Assignment],
    seed: int,
    timeout: float,
    language: Language,
    mutate: bool = False,
) -> None:
    with Launcher() as launcher:
        found = verification.verify(course, assignments, launcher, seed, timeout, mutate)
    for text in _report(course, len(assignments), found, mutate):
        click.echo(printable(text[language]))
    if found.flaws:
        sys.exit(1)


def _report(course: Course, assignments: int, found: Verification, mutate: bool) -> Iterator[Text]:
    yield Text("Course: ", "课程：") + course.settings.title + Text(f" ({course.root})")
    for flaw in [*found.flaws, *found.survivors]:
        yield _place(flaw, course.root) + flaw.text
    for lead, names in [
        (_UNANSWERED, found.unanswered),
        (_UNDRAWN, found.undrawn),
        (_UNMENTIONED, found.unmentioned),
        (_LEFT_OUT, found.left_out),
    ]:
        if names:
            yield lead + listed(names)
    if count := len(found.flaws):
        yield Text(f"Not verified. Flaws: {count}.", f"未通过验证：共 {count} 处问题。")
        return
    if mutate:
        survivors = len(found.survivors)
        yield Text(
            f"Automatic changes: {found.mutants}. Caught by no check: {survivors}.",
            f"自动改动 {found.mutants} 处，其中 {survivors} 处没有检查能发现。",
        )
    counts = assignments, found.pinned_cases, found.variants, found.examples
    summary = Text(
        "Verified. Assignments: {}. Pinned cases: {}. Mistake variants: {}. Examples: {}.",
        "已验证 {} 项作业：{} 个固定值用例、{} 个错误变体、{} 份示例。",
    )
    yield Text(summary.en.format(*counts), summary.zh.format(*counts))


def _place(flaw: Flaw, root: Path) -> Text:
    if flaw.text.en.startswith(str(root)):  # it names a more exact place itself
        return Text()
    place = flaw.file.relative_to(root).as_posix() + f":{flaw.line}" * bool(flaw.line)
    return Text(f"{place}: ", f"{place}：")
