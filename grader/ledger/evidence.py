"""What a TA needs to answer a regrade request or a question, beyond the gradebook."""

from __future__ import annotations

from collections.abc import Iterator
from pathlib import Path

import msgspec

from grader.files import write_atomically
from grader.gradebook.scores import Question, Row, Score
from grader.ledger.homes import safe_file_name
from grader.ledger.ledger import Ledger
from grader.text import Language, Text, UserError


def status_json(questions: list[Question], language: Language, folder: str) -> bytes:
    listed = [
        {
            "id": it.id,
            "students": it.students,
            "assignment": it.assignment,
            "text": it.text[language],
            "kind": it.kind,
            "hand_in": it.hand_in or None,
            "commands": [answer.line(folder) for answer in it.all_answers],
        }
        for it in questions
    ]
    return msgspec.json.format(msgspec.json.encode({"questions": listed})) + b"\n"


def lost_checks(ledger: Ledger, score: Score) -> Iterator[tuple[Text, list[Text]]]:
    """A title and an account for each. A hidden case is given whole, so this is for staff only."""
    from grader.report.problems import explanation

    if not (score.counted and score.counted.result):
        return
    result = ledger.details(score.counted.result)
    hidden = result.staff_only.hidden_cases if result.staff_only else {}
    for check in result.checks:
        if not (failure := hidden.get(check.id) or check.failure):
            continue
        title = Text(f"{check.id}  {check.earned:g}/{check.possible:g}")
        if check.id in hidden:
            title += Text(
                ", on a hidden case: do not pass it on", "，未通过的是隐藏用例，请勿转给学生"
            )
        yield title, [*map(Text, failure.script), explanation(failure)]


def copy_files(ledger: Ledger, row: Row, assignment: str | None, out: Path) -> int:
    """The attempt that counts. Without an assignment, a folder for each, and every hand-in."""
    trees = {
        () if assignment else (id,): score.counted.attempt.tree
        for id, score in row.scores.items()
        if score.counted and assignment in (None, id)
    }
    if not assignment:
        trees |= {(f"hand-in-{it.number}",): it.tree for it in row.hand_ins}
    if not trees:
        raise UserError(
            f"{row.student.id} has no such files. Without an assignment, all hand-ins are copied.",
            f"{row.student.id} 没有这样的文件。不指定作业时，会复制该生的全部提交。",
        )
    files = {
        out.joinpath(*folder, *map(safe_file_name, name.split("/"))): data
        for folder, tree in trees.items()
        for name, data in ledger.read_tree(tree).items()
    }
    for path, data in files.items():
        if path.exists() and path.read_bytes() != data:
            raise UserError(
                f"{path} is there already, and differs. Give --files a new folder.",
                f"{path} 已存在且内容不同。请为 --files 指定一个新目录。",
            )
    for path, data in files.items():
        write_atomically(path, data)
    return len(files)
