"""The page on which a TA explains, once, a wrong answer that several students share."""

from __future__ import annotations

import json
from dataclasses import dataclass

import msgspec
from flask import request
from flask.typing import ResponseReturnValue

from grader.course.model import Assignment
from grader.gradebook.facts import Explanation
from grader.gradebook.wrong_answers import WrongAnswerGroup, explanation_of, wrong_answer_groups
from grader.ledger.marks import MAX_COMMENT_CHARACTERS
from grader.pages.graded import graded
from grader.review.changes import Comment
from grader.review.exhibits import Exhibits
from grader.review.session import Session
from grader.text import Language, Text, UserError

_MAX_MEMBERS_SHOWN = 12
_SAYS = Text("What goes wrong, in one sentence.", "用一句话说明错在哪里。")
_HINT = Text(
    "A question that leads there, without the formula.", "一个引导性的问题，不要给出公式。"
)


class _Words(msgspec.Struct):
    text: Comment


@dataclass(frozen=True)
class WrongAnswerPages:
    """A group's address names its function and any one of its members."""

    session: Session

    def group(self, assignment: str, function: str, handle: str) -> str:
        session, group = self.session, self._find(assignment, function, handle)
        book, item = session.queue().book, session.assignment(assignment)
        members, hidden = [], []
        for student in group.students[:_MAX_MEMBERS_SHOWN]:
            score = book.row(student).scores[assignment]
            result = graded(session.ledger, score).result
            if score.counted and result and result.file and result.staff_only:
                work = Exhibits(session.ledger, score.counted.attempt, str)
                members.append((student, work.code(result.file, item.names[function], whole=False)))
                own = [check.id for check in result.checks if check.function == function]
                hidden += [it for id, it in result.staff_only.hidden_cases.items() if id in own]
        explanation = explanation_of(assignment, function, group.values, book.explanations)
        text = explanation.text if explanation else ""
        return session.page(
            "group.html",
            session.censor(*group.students),
            spec=item.spec,
            group=group,
            handle=handle,
            hidden=hidden[0] if hidden and not group.failure.differences else None,
            members=members,
            explanation=text,
            comment_limit=MAX_COMMENT_CHARACTERS,
            stubs=mistake_stubs(item, function, text, session.language),
        )

    def explain(self, assignment: str, function: str, handle: str) -> ResponseReturnValue:
        text = msgspec.json.decode(request.data, type=_Words).text.strip()
        group, queue = self._find(assignment, function, handle), self.session.queue()
        old = explanation_of(assignment, function, group.values, queue.book.explanations)
        signature = old.signature if old else group.signature
        new = Explanation(assignment=assignment, function=function, signature=signature, text=text)
        self.session.ledger.add([new])
        return {}

    def _find(self, assignment: str, function: str, handle: str) -> WrongAnswerGroup:
        student = self.session.row(handle).student.id
        for group in groups_in(self.session, self.session.assignment(assignment).id):
            if group.function == function and student in group.students:
                return group
        raise UserError(
            "These students no longer share a wrong answer. Go back to the first page.",
            "这些学生已不再有相同的错误答案。请返回首页。",
        )


def groups_in(session: Session, assignment: str) -> list[WrongAnswerGroup]:
    def work_out() -> list[WrongAnswerGroup]:
        counted = {id: row.scores[assignment].counted for id, row in book.rows.items()}
        return wrong_answer_groups(
            (id, session.ledger.details(entry.result))
            for id, entry in counted.items()
            if entry and entry.result and entry.result.earned < book.outlines[assignment].automatic
        )

    book = session.queue().book
    return session.remembered(("groups", assignment), work_out)


def mistake_stubs(
    assignment: Assignment, function: str, explanation: str, language: Language
) -> dict[str, str]:
    """What to add to the course, by file, for the judge to name this mistake by itself."""
    id, name = assignment.id, assignment.names[function][0]
    mistake = f"{function.lower().replace('_', '-').strip('-')}-slip"
    while mistake in assignment.spec.mistakes:
        mistake += "-2"
    says = json.dumps(explanation or _SAYS[language], ensure_ascii=False)
    declared = assignment.spec.functions[function]
    parameters = [*declared.args, *(f"{it}=..." for it in declared.optional)]
    arguments = ", ".join(parameters) if name == function else "*args"
    return {
        f"assignments/{id}/spec.yaml": f"""\
  # under `mistakes:`
  {mistake}:
    says: {{{language}: {says}}}
    hint: {{{language}: "{_HINT[language]}"}}
""",
        f"reference/mistakes/{id}.py": f"""\
from grader.authoring import mistake
from reference.{id} import {name}


@mistake("{mistake}", replaces={name})
def {mistake.replace("-", "_")}({arguments}):
    raise NotImplementedError  # write the reference's {name} here, with this group's mistake
""",
    }
