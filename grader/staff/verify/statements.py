"""Holds a statement's points to the spec, and its `>>>` examples to the reference."""

from __future__ import annotations

import ast
import builtins
import contextlib
import doctest
import io
import re
import warnings
from collections.abc import Iterator
from pathlib import Path
from types import SimpleNamespace
from typing import Any

from grader.course.code import course_module
from grader.course.handouts import read_text
from grader.course.model import Assignment, Course
from grader.course.spec import Function, Spec
from grader.staff.verify.printed import agrees
from grader.text import LANGUAGES, Text, listed
from grader.values.compare import matches
from grader.values.plain import plain

Findings = Iterator[tuple[int, Text]]  # each with its line

_FENCE = re.compile(r"^ *(```|~~~).*$", re.MULTILINE)
_POINTS = r"(\d+(?:\.\d+)?) ?(?:points?\b|marks?\b|分(?![钟之别布位]))"
_LABELS = {
    "automatic": r"\b(?:code|coding|automatic)(?: part)?|代码|编程|自动评分",
    "written": r"\bwritten(?: part)?|书面",
    "any": r"\bworth|\btotal|满分|总分|(?<![\u4e00-\u9fff])共|^#.*[(（]",
}
_PLACEHOLDERS = ["{{automatic}}", "{{written}}", "{{total}}", "{{packages}}"]
_CODE_OR_MATHS = re.compile(r"(?s)(`+|~~~|\$\$?).*?\1|(?m:^(?: {4}|\t)[^\n]*)")
_SHORT_NAMES = {"numpy": "np", "pandas": "pd"}


def stale_points(spec: Spec, path: Path) -> Findings:
    """Figures that were typed, where a placeholder would have followed the spec."""
    automatic, written = spec.automatic_points, spec.written_points
    parts = {part.points for part in spec.checks} | {line.points for line in spec.written}
    parts |= {sum(c.points for c in spec.checks if c.function == name) for name in spec.functions}
    for number, line in enumerate(read_text(path).splitlines(), start=1):
        seen = set()
        for kind, label in _LABELS.items():
            right = {"automatic": automatic, "written": written}.get(kind, automatic + written)
            allowed = {right, automatic, written, *parts} if kind == "any" else {right}
            for found in re.finditer(rf"(?i)(?:{label})(?:部分|题)?[ :：(（*]*{_POINTS}", line):
                if found.end() not in seen and round(float(found[1]), 6) not in allowed:
                    name = "{{" + kind.replace("any", "total") + "}}"
                    text = Text(
                        f"it says {found[1]} points, and the spec has {right:g}; "
                        f"write {name} to follow the spec",
                        f"这里写的是 {found[1]} 分，spec 中是 {right:g} 分；"
                        f"写成 {name} 即可与 spec 保持一致",
                    )
                    yield number, text
                seen.add(found.end())


def unfilled(path: Path) -> Findings:
    """Names in double braces that students would read as they stand."""
    prose = _CODE_OR_MATHS.sub(lambda found: "\n" * found[0].count("\n"), read_text(path))
    known = listed(_PLACEHOLDERS)
    for number, line in enumerate(prose.split("\n"), start=1):
        for name in re.findall(r"\{\{ *\w+ *\}\}", line):
            if name not in _PLACEHOLDERS:
                text = Text(
                    f"nothing fills in {name}; a statement may have {known.en}",
                    f"{name} 不会被替换；题面中可用的有：{known['zh']}",
                )
                yield number, text


def unmentioned(assignment: Assignment) -> list[str]:
    """What students must define, though the statement in some language never names it."""
    texts = [assignment.statement(language) for language in LANGUAGES]
    words = set.intersection(*({*re.findall(r"\w+", text, re.ASCII)} for text in texts))
    graded = (assignment.names[check.function] for check in assignment.spec.checks)
    return sorted({name for names in graded for name in names if name.isascii()} - words)


def stale_examples(course: Course, assignment: Assignment, path: Path) -> Findings:
    """The examples run in order and share their variables, as a student would type them."""
    try:
        examples = doctest.DocTestParser().get_examples(_FENCE.sub("", read_text(path)), path.name)
    except ValueError as error:
        yield 1, Text(f"an example cannot be read: {error}", f"有示例无法解析：{error}")
        return
    namespace = _namespace(course, assignment) if examples else {}
    for example in (each for each in examples if not each.options.get(doctest.SKIP)):
        if given := _disagreement(assignment, example, namespace, path):
            shown = " ".join(example.want.split())[:200]
            text = Text(
                f"this example shows {shown or 'no error'}, and the reference gives {given}",
                f"该示例给出的是 {shown or '正常运行'}，参考答案却是 {given}",
            )
            yield example.lineno + 1, text
            if not shown:
                return  # the later examples would only fail for want of its variables


def _disagreement(
    assignment: Assignment, example: doctest.Example, namespace: dict[str, Any], path: Path
) -> str | None:
    """What the example really gives, if that is not what it shows."""
    printed = io.StringIO()
    try:
        with (
            contextlib.chdir(assignment.folder),
            contextlib.redirect_stdout(printed),
            warnings.catch_warnings(action="ignore"),
        ):
            value = _run(example, namespace, path)
    except Exception as error:
        expected = (example.exc_msg or "").partition(":")[0].strip().rpartition(".")[2]
        is_expected = expected in (kind.__name__ for kind in type(error).__mro__)
        return None if is_expected else f"{type(error).__name__}: {error}"
    function = _called(assignment, example)
    if not example.want.strip() or (function and function.open):
        return None  # nothing is shown, or only one of many right answers
    text = printed.getvalue() + ("" if value is None else repr(value))
    if agrees(example.want, plain(value), text):
        return None
    if function and (function.up_to_factor or function.up_to_sign or function.up_to_relabelling):
        with contextlib.suppress(SyntaxError, ValueError):
            if matches(plain(value), plain(ast.literal_eval(example.want.strip())), function):
                return None
    return " ".join((text or "None").split())[:400]


def _run(example: doctest.Example, namespace: dict[str, Any], path: Path) -> Any:
    tree = ast.parse("\n" * example.lineno + example.source)
    last = tree.body.pop() if tree.body and isinstance(tree.body[-1], ast.Expr) else None
    exec(compile(tree, path, "exec"), namespace)
    if not isinstance(last, ast.Expr):
        return None
    return eval(compile(ast.Expression(last.value), path, "eval"), namespace)


def _called(assignment: Assignment, example: doctest.Example) -> Function | None:
    """The graded function whose answer the example shows, if it is one."""
    match ast.parse(example.source).body:
        case [ast.Expr(ast.Call(ast.Name(name)))]:
            return assignment.spec.functions.get(name)
    return None


def _namespace(course: Course, assignment: Assignment) -> dict[str, Any]:
    """What a student has to hand, with the reference in the place of their files."""

    def inputs(id: str, name: str | None = None) -> Any:
        [item] = course.select([id])
        return item.typed(item.given_inputs[name or next(iter(item.given_inputs))])

    def importing(name: str, *rest: Any) -> Any:
        if name in course.assignments:
            return course_module(assignment, f"reference.{name}")
        return SimpleNamespace(inputs=inputs) if name == "grader" else __import__(name, *rest)

    allowed = {"numpy", *course.settings.packages}
    names = {short: __import__(name) for name, short in _SHORT_NAMES.items() if name in allowed}
    if assignment.reference.is_file():
        names |= vars(importing(assignment.id))
    return names | {"inputs": inputs, "__builtins__": vars(builtins) | {"__import__": importing}}
