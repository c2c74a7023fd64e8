"""Worked answers to the written parts, for markers' eyes only.

`reference/written/<id>.<language>.md` holds the answer, then a section `## 1`, `## 2`… for each
rubric line, with three bullets: what earns full, half and no credit. Each `{{name}}` in it comes
from `figures()` in `reference/written/<id>.py`, so that numbers follow the reference.
"""

from __future__ import annotations

import re
from dataclasses import dataclass
from numbers import Integral, Real
from pathlib import Path
from typing import Any, NamedTuple

from grader.course.code import blaming_the_course, course_function
from grader.course.handouts import PLACEHOLDER, find_translation, read_text
from grader.course.model import Assignment
from grader.results import Plot
from grader.text import Language, Text, UserError

_CREDIT_HEADING = re.compile(r"^## +(\d+) *$", re.MULTILINE)
_CREDIT_BULLET = re.compile(r"^[-*] +(?:(?i:full|half|none)|满分|半分|零分) *[:：]", re.MULTILINE)


class Credit(NamedTuple):
    """What earns full, half and no credit on one rubric line, in Markdown."""

    full: str
    half: str
    none: str


@dataclass(frozen=True)
class WorkedAnswer:
    parts: list[str | Plot]  # Markdown and plots, in reading order
    credit: list[Credit]  # one for each rubric line


def worked_answer(assignment: Assignment, language: Language) -> WorkedAnswer | None:
    """In this language or else the other; None if the course has none for this assignment."""
    folder = assignment.root / "reference" / "written"
    path = find_translation(folder, f"{assignment.id}.{{}}.md", language)
    if path is None:
        return None
    figures: dict[str, Any] = {}
    if (folder / f"{assignment.id}.py").is_file():
        with blaming_the_course(assignment):
            compute = course_function(assignment, f"reference.written.{assignment.id}", "figures")
            figures = {name: _laid_out(value, language) for name, value in compute().items()}
    answer, *numbered = _CREDIT_HEADING.split(read_text(path))
    lines = len(assignment.spec.written)
    sections = [_CREDIT_BULLET.split(section)[1:] for section in numbered[1::2]]
    if numbered[::2] != [str(n + 1) for n in range(lines)] or any(len(s) != 3 for s in sections):
        raise UserError(
            f"{path}: end it with a section for each of the {lines} rubric lines, headed `## 1`, "
            "`## 2`…, each with the bullets `- Full:`, `- Half:` and `- None:`.",
            f"{path}：请在末尾为 {lines} 条评分标准各写一节，标题为 `## 1`、`## 2`……，"
            "每节依次列出 `- 满分：`、`- 半分：` 和 `- 零分：`。",
        )
    credit = [Credit(*(_inline(_parts(text, figures, path)) for text in each)) for each in sections]
    return WorkedAnswer(_parts(answer, figures, path), credit)


def _parts(text: str, figures: dict[str, str | Plot], path: Path) -> list[str | Plot]:
    parts: list[str | Plot] = []
    for position, piece in enumerate(PLACEHOLDER.split(text)):
        if position % 2 and piece not in figures:
            raise UserError(
                f"{path} uses {{{{{piece}}}}}, which `figures()` does not give. Add it there.",
                f"{path} 用到了 {{{{{piece}}}}}，但 `figures()` 没有给出它。请补上。",
            )
        part = figures[piece] if position % 2 else piece
        if isinstance(part, str) and parts and isinstance(parts[-1], str):
            parts[-1] += part
        else:
            parts.append(part)
    return [part for part in parts if not isinstance(part, str) or part.strip()]


def _inline(parts: list[str | Plot]) -> str:
    return " ".join(word for part in parts if isinstance(part, str) for word in part.split())


def _laid_out(figure: Any, language: Language) -> str | Plot:
    """A list of rows, of which the first is the header, becomes a table."""
    if isinstance(figure, Plot):
        return figure
    if not (isinstance(figure, list) and figure and isinstance(figure[0], list)):
        return _cell(figure, language)
    header, *body = ([_cell(value, language) for value in row] for row in figure)
    return "\n".join(f"| {' | '.join(row)} |" for row in (header, ["---"] * len(header), *body))


def _cell(value: Any, language: Language) -> str:
    if isinstance(value, Text):
        return value[language]
    if isinstance(value, Real) and not isinstance(value, Integral):
        return f"{float(value):.4g}"
    if hasattr(value, "__len__") and not isinstance(value, str):
        return f"[{', '.join(_cell(item, language) for item in value)}]"
    return str(value)
