"""`grader show`: the list of assignments, and one statement."""

from __future__ import annotations

import re

from rich.console import Console
from rich.markdown import Markdown
from rich.table import Table

from grader.course.model import Assignment, Course
from grader.results import GROUP_TITLES
from grader.text import Language, Text

# A formula that is there to be typeset, and that the text around it already gives.
_REPEATED = re.compile(r"\$\$[^$]*\$\$\s*<!-- repeats the text -->")


def print_statement(console: Console, assignment: Assignment, language: Language) -> None:
    statement = _REPEATED.sub("", assignment.statement(language))
    console.print(Markdown(statement), width=min(console.width, 100))


def print_overview(console: Console, course: Course, language: Language) -> None:
    if conventions := _REPEATED.sub("", course.conventions(language)):
        console.print(Markdown(conventions), "", width=min(console.width, 100))
    table = Table("", "", "", box=None, title=course.settings.title[language], title_style="bold")
    for header in (Text("automatic", "自动评分"), Text("written", "书面")):
        table.add_column(header[language], justify="right")
    for spec in (assignment.spec for assignment in course.assignments.values()):
        points = f"{spec.automatic_points:g}", f"{spec.written_points:g}"
        table.add_row(spec.id, spec.title[language], GROUP_TITLES[spec.group][language], *points)
    console.print(table)
