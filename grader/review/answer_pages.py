"""The page on which one answer is marked, and the requests that it makes."""

from __future__ import annotations

import re
import secrets
from dataclasses import dataclass
from functools import partial
from itertools import islice

import msgspec
from flask import abort, redirect, request
from flask.typing import ResponseReturnValue
from markupsafe import Markup
from msgspec.structs import replace

from grader.course.model import Assignment
from grader.course.worked_answers import worked_answer
from grader.gradebook.facts import Mark
from grader.gradebook.scores import Entry, Score
from grader.ledger.marks import MAX_COMMENT_CHARACTERS, save_marks, standing_uids
from grader.pages import markdown
from grader.pages.graded import graded
from grader.pages.redact import restore
from grader.report.problems import problems
from grader.review.changes import OverrideChange, WrittenChange, override_mark, written_mark
from grader.review.comments import CommentBank
from grader.review.exhibits import Exhibits
from grader.review.guard import send_students_file, suffix
from grader.review.queue import doubts_about_mark, doubts_about_override
from grader.review.session import Session, file_key, is_anonymous, link
from grader.review.wrong_answer_pages import groups_in
from grader.submission.naming import assignments_named
from grader.text import Language, UserError


class _Hold(msgspec.Struct):
    is_open: bool


@dataclass(frozen=True)
class AnswerPages:
    session: Session
    comments: CommentBank

    def next(self, assignment: str) -> ResponseReturnValue:
        self.session.assignment(assignment)
        queue, claims, after = (
            self.session.queue(),
            self.session.claims,
            request.args.get("after", ""),
        )
        claims.release(f"{assignment}-{after}")
        busy = 0
        for student in queue.to_mark(assignment, after):
            if claims.take(f"{assignment}-{(handle := queue.handles[student])}"):
                return self.answer(assignment, handle)  # a redirect would cost a second request
            busy += 1
        return redirect(link("roll", assignment=assignment, busy=busy or None).unescape())

    def answer(self, assignment: str, handle: str) -> str:
        session, spec = self.session, self.session.assignment(assignment).spec
        queue, row = session.queue(), session.row(handle)
        student, score = row.student.id, row.scores[assignment]
        item, censor = graded(session.ledger, score), session.censor(student)
        session.claims.hold(f"{assignment}-{handle}", page := secrets.token_hex(8))

        def exhibits(entry: Entry | None) -> Exhibits | None:
            return Exhibits(session.ledger, entry.attempt, censor) if entry else None

        shown, marked, code = exhibits(score.counted), _marked_attempt(score), None
        if shown and item.result and (file := item.result.file) in shown.files:
            is_its_own = assignments_named(file, session.ledger.course) == {assignment}
            names = [name for each in item.assignment.names.values() for name in each]
            code = shown.code(file, names, whole=is_its_own)
        staff_only = item.result and item.result.staff_only
        groups = groups_in(session, assignment) if staff_only and staff_only.wrong_values else []
        self._read_ahead(assignment, handle)
        return session.page(
            "answer.html",
            censor,
            censor_everyone=session.censor_everyone(student),
            student=student,
            handle=handle,
            page=page,
            here=partial(link, "answer", assignment=assignment, handle=handle),
            spec=spec,
            score=score,
            item=item,
            shown=shown,
            first_sent=partial(_first_sent, score),
            marked=marked,
            before=exhibits(marked),
            uncounted=(uncounted := _uncounted_revision(score)),
            revision=exhibits(uncounted),
            code=code,
            problems=problems([item.result]) if item.result else [],
            groups=[group for group in groups if student in group.students],
            worked=session.remembered(
                ("worked", assignment, session.language),
                lambda: self._worked_answer(item.assignment, session.language),
            ),
            versions={
                kind: " ".join(standing_uids(score, kind)) for kind in ("written", "override")
            },
            mark_doubts=doubts_about_mark(score),
            override_doubts=doubts_about_override(score),
            choices=[_choices(line.points) for line in spec.written],
            comments=self.comments.offered(queue, assignment),
            comment_limit=MAX_COMMENT_CHARACTERS,
            neighbours=queue.neighbours(assignment, student),
            progress=queue.progress(assignment),
        )

    def file(self, tree: str, key: str) -> ResponseReturnValue:
        ledger = self.session.ledger
        files = ledger.tree(tree).items() if re.fullmatch("[0-9a-f]+", tree) else ()
        name, digest = next((it for it in files if file_key(it[0]) == key), None) or abort(404)
        shown_as = key + suffix(name) if is_anonymous() else name
        return send_students_file(ledger.files.path(digest), shown_as)

    def written(self, assignment: str, handle: str) -> ResponseReturnValue:
        change = msgspec.json.decode(request.data, type=WrittenChange)
        student, score = self._score(assignment, handle)
        mark = self._save(written_mark(student, score, change), score.mark)
        return {
            "version": mark.uid,
            "points": mark.points,
            "doubted": bool(doubts_about_mark(self._score(assignment, handle)[1])),
            "done": self.session.queue().progress(assignment).done,
        }

    def override(self, assignment: str, handle: str) -> ResponseReturnValue:
        change = msgspec.json.decode(request.data, type=OverrideChange)
        student, score = self._score(assignment, handle)
        return {"version": self._save(override_mark(student, score, change), score.override).uid}

    def hold(self, assignment: str, handle: str, page: str) -> ResponseReturnValue:
        self._score(assignment, handle)
        claims = self.session.claims
        is_open = msgspec.json.decode(request.data, type=_Hold).is_open
        (claims.hold if is_open else claims.release)(f"{assignment}-{handle}", page)
        return {}

    def _read_ahead(self, assignment: str, handle: str) -> None:
        session, queue = self.session, self.session.queue()
        for student in islice(queue.to_mark(assignment, after=handle), 1):
            if entry := queue.book.row(student).scores[assignment].counted:
                Exhibits(session.ledger, entry.attempt, session.censor(student)).read_ahead()

    def _score(self, assignment: str, handle: str) -> tuple[str, Score]:
        row = self.session.row(handle)
        return row.student.id, row.scores[self.session.assignment(assignment).id]

    def _save(self, mark: Mark, old: Mark | None) -> Mark:
        if old and is_anonymous():
            shown = self.session.censor_everyone(mark.student)(old.comment)
            mark = replace(mark, comment=restore(mark.comment, shown, old.comment))
        [saved] = save_marks(self.session.ledger, [mark])
        self.session.on_save()
        return saved

    def _worked_answer(self, assignment: Assignment, language: Language) -> Markup | None:
        """A fault in it is shown in its place, and does not stop the marking."""
        try:
            answer = worked_answer(assignment, language)
        except UserError as error:
            return Markup('<p class="notice">{}</p>').format(error.text[language])
        if answer is None:
            return None
        prose = partial(markdown.to_html, locate=lambda _: None)
        page = self.session.page("worked.html", answer=answer, spec=assignment.spec, prose=prose)
        return Markup(page)


def _marked_attempt(score: Score) -> Entry | None:
    """The attempt that the mark was given to, if its written part is not the present one."""
    mark = score.mark
    if mark is None or mark.points is None or mark.is_for(score.work):
        return None
    return next((it for it in score.attempts if mark.is_for(it.attempt.work)), None)


def _uncounted_revision(score: Score) -> Entry | None:
    """A later written part that is held, or that came with another assignment's work."""
    later = [*score.attempts[score.counted.number if score.counted else 0 :], *score.asides]
    writing = score.counted.attempt.writing if score.counted else ""
    revised = [it for it in later if it.attempt.reports and it.attempt.writing != writing]
    return revised[-1] if revised else None


def _first_sent(score: Score, report: str) -> Entry | None:
    """The attempt that brought this report of the one that counts."""
    reports = score.counted.attempt.reports if score.counted else {}
    for entry in score.attempts:
        if any(it.digest == reports[report].digest for it in entry.attempt.reports.values()):
            return entry
    return None


def _choices(most: float) -> list[float]:
    return [*(half / 2 for half in range(int(2 * most) + 1) if half / 2 < most), most]
