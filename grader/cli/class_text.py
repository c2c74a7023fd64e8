"""Prints a class's questions, remarks and hand-ins as plain lines, which are quick to start."""

from __future__ import annotations

import os
from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass

import click

from grader.gradebook.book import Gradebook
from grader.gradebook.facts import Student
from grader.gradebook.notes import remarks
from grader.gradebook.scores import Question
from grader.text import Language, Text, listed, printable

_MAX_REASONS = 12
_MAX_NAMES = 8


@dataclass(frozen=True)
class Printer:
    language: Language

    def line(
        self, text: Text, indent: int = 0, colour: str | None = None, bold: bool = False
    ) -> None:
        words = printable(text[self.language]).replace("\n", "\n" + " " * (indent + 2))
        if colour or bold:
            words = click.style(words, None if os.environ.get("NO_COLOR") else colour, bold=bold)
        click.echo(" " * indent + words)

    def heading(self, text: Text, gap: bool = True) -> None:
        if gap:
            click.echo()
        self.line(text, bold=True)

    def warn(self, text: Text, indent: int = 0) -> None:
        self.line(text, indent, "yellow")

    def names(self, names: Sequence[str], limit: int | None, indent: int) -> None:
        self.line(_some_of(names, limit), indent)

    def closed(self, assignments: Sequence[str]) -> None:
        if assignments:
            ids = listed(assignments)
            text = Text(
                f"Closed: {ids.en}. A first attempt still counts; "
                "a further one waits for your answer.",
                f"已结算：{ids.zh}。此后首次提交仍然计分，再次提交则要等你决定。",
            )
            self.line(text)

    def questions(
        self,
        questions: list[Question],
        folder: str,
        limit: int | None = None,
        answer: bool = True,
        title: Text | None = None,
    ) -> None:
        if not questions:
            return
        self.heading(
            title or Text(f"Open questions: {len(questions)}", f"待处理的问题：{len(questions)} 个")
        )
        for question in questions[:limit]:
            self.warn(Text(f"{question.id}. ") + question.text, indent=2)
            if question.students:
                about = _some_of(question.students, _MAX_NAMES)
                self.line(Text("concerns ", "涉及 ") + about, indent=5)
            for it in question.all_answers if answer else ():
                self.line(it.says + Text(": ", "：") + Text(it.line(folder)), indent=5)
        if limit and (more := len(questions) - limit) > 0:
            rest = Text(
                f"and {more} more: see `grader status`", f"另有 {more} 个：见 `grader status`"
            )
            self.line(rest, indent=2)

    def remarks(self, book: Gradebook, only: Collection[str] | None = None) -> None:
        people: dict[Text, list[str]] = defaultdict(list)
        for row in book.rows.values():
            for remark in remarks(book, row, with_changes=False, only=only):
                people[remark].append(who(row.student))
        if people:
            self.heading(Text("Notes", "备注"))
        self.by_reason(people)

    def by_reason(self, people: Mapping[Text, list[str]]) -> None:
        # The rarest come first: one student's oddity matters more than forty late hand-ins.
        for remark, names in sorted(people.items(), key=lambda it: len(it[1]))[:_MAX_REASONS]:
            self.line(remark + Text(" — ") + _some_of(names, _MAX_NAMES), indent=2)
        if len(people) > _MAX_REASONS:
            self.line(Text("and more, in the gradebook's notes", "其余见成绩册的备注"), indent=2)

    def hand_ins(self, book: Gradebook, numbers: Iterable[int]) -> None:
        """Whose each one is, and what it is an attempt at."""
        if numbers := list(numbers):
            self.heading(Text("Hand-ins", "收到的提交"))
        for number in numbers:
            binding = book.record.bindings[number]
            whose = listed(map(book.state.canonical, binding.students))
            made = dict.fromkeys(
                it.assignment for it in binding.attempts if it.student and not it.aside
            )
            text = Text(f"{number}. {book.record.hand_ins[number].name} -> ")
            text += whose if binding.students else Text("nobody", "无人")
            text += Text(": ", "：") + (listed(made) if made else Text("no attempt", "未计为提交"))
            self.line(text, indent=2)


def who(student: Student) -> str:
    return student.id if student.name in student.id else f"{student.id} {student.name}"


def _some_of(names: Sequence[str], limit: int | None) -> Text:
    text = listed(names[:limit])
    if limit and len(names) > limit:
        text += Text(f" and {len(names) - limit} more", f" 等 {len(names)} 个")
    return text
