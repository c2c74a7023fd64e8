"""The pages about the class: its state, its questions, its students, and similar code."""

from __future__ import annotations

import hashlib
import re
from dataclasses import dataclass

import msgspec
from flask import abort, request
from flask.typing import ResponseReturnValue

from grader.gradebook.history import history
from grader.gradebook.notes import remarks
from grader.gradebook.scores import Answer
from grader.gradebook.similarity import matching_lines
from grader.gradebook.wrong_answers import explanation_of
from grader.ledger.decisions import decide
from grader.ledger.similar import Match, find_similar
from grader.review.exhibits import listing
from grader.review.queue import state_of
from grader.review.session import Session
from grader.review.wrong_answer_pages import groups_in
from grader.text import UserError


@dataclass(frozen=True)
class ClassPages:
    session: Session

    def home(self) -> str:
        session = self.session
        questions, queue = session.ledger.numbered().questions, session.queue()
        book, assignments = queue.book, session.ledger.course.assignments
        rows = [
            (assignments[id].spec, queue.progress(id)) for id in book.graded if id in assignments
        ]
        rows = [(spec, count) for spec, count in rows if count.due or book.is_set(spec.id)]
        groups = [group for spec, _ in rows for group in groups_in(session, spec.id)]
        explained = book.explanations
        return self._page_with_questions(
            "home.html",
            rows=rows,
            questions=questions,
            groups=[
                (it, explanation_of(it.assignment, it.function, it.values, explained))
                for it in sorted(groups, key=lambda group: -len(group.students))
            ],
            is_unfinished=bool(book.record.queue),
        )

    def roll(self, assignment: str) -> str:
        spec, queue = self.session.assignment(assignment).spec, self.session.queue()
        return self.session.page(
            "roll.html",
            spec=spec,
            scores=queue.scores(assignment),
            state_of=state_of,
            progress=queue.progress(assignment),
            busy=request.args.get("busy", 0, type=int),
        )

    def students(self) -> str:
        book = self.session.queue().book
        return self.session.page("students.html", rows=book.rows.values(), ids=book.graded)

    def student(self, handle: str) -> str:
        ledger = self.session.ledger
        book, row = ledger.numbered(), self.session.row(handle)
        return self._page_with_questions(
            "student.html",
            row.student.id,
            row=row,
            handle=handle,
            questions=row.questions,
            remarks=list(remarks(book, row)),
            events=history(book, row.student.id)[::-1],
        )

    def decide(self, number: int, choice: str) -> ResponseReturnValue:
        """Only the answers that the question offers now, with their blanks filled in."""
        ledger, blanks = self.session.ledger, msgspec.json.decode(request.data, type=dict[str, str])
        question = next((it for it in ledger.numbered().questions if it.id == number), None)
        offered = {_key(it): it for it in question.all_answers} if question else {}
        answer, unconfined = offered.get(choice), self.session.options.unconfined
        if answer and answer.command == "decide":
            words = [part for word in answer.words for part in _filled(word, blanks)]
            decide(ledger, words, unconfined=unconfined)
        elif question and answer and answer.command == "regrade":
            from grader.ledger.batch import Request, run

            only = question.assignments
            with run(Request(ledger.root, only=only, processes=0, unconfined=unconfined)):
                pass
        else:
            raise UserError(
                "This question has changed, or was answered elsewhere. Reload the page.",
                "这个问题已有变化，或已在别处处理。请刷新页面。",
            )
        self.session.on_save()
        return {}

    def similar(self, assignment: str) -> str:
        spec = self.session.assignment(assignment).spec
        return self.session.page("similar.html", spec=spec, matches=self._matches(assignment))

    def pair(self, assignment: str, handle: str, other: str) -> str:
        session, item = self.session, self.session.assignment(assignment)
        students = (session.row(handle).student.id, session.row(other).student.id)
        matches = self._matches(assignment)
        match = next((it for it in matches if it.pair.students == students), None) or abort(404)
        listings = [listing(list(enumerate(text.rstrip().split("\n"), 1))) for text in match.texts]
        same = matching_lines(*match.texts, item.starters)
        return session.page(
            "pair.html",
            session.censor(*students),
            spec=item.spec,
            match=match,
            sides=list(zip(students, listings, same, strict=True)),
        )

    def _matches(self, assignment: str) -> list[Match]:
        session, item = self.session, self.session.assignment(assignment)
        book = session.queue().book
        return session.remembered(
            ("similar", assignment), lambda: find_similar(session.ledger, book, [item])
        )

    def _page_with_questions(self, template: str, *students: str, **values: object) -> str:
        session = self.session
        censor, folder = session.censor_everyone(*students), str(session.ledger.root)
        return session.page(template, censor, key_of=_key, folder=folder, **values)


def _key(answer: Answer) -> str:
    return hashlib.sha256(msgspec.json.encode([answer.command, answer.words])).hexdigest()[:12]


def _filled(word: str, blanks: dict[str, str]) -> list[str]:
    if word not in ("STUDENT", "ASSIGNMENT", "TIME"):
        return [word]
    typed = blanks.get(word, "").strip()
    parts = re.split(r"\s*[,，、;；]\s*|(?<=\d)\s+(?=\d)", typed) if word == "STUDENT" else [typed]
    if not all(parts) or any(part.startswith("-") for part in parts):
        raise UserError("Fill in the box first.", "请先填写旁边的输入框。")
    return parts
