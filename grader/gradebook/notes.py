"""Words for what shaped a score: some for the student, and all of them for the TA."""

from __future__ import annotations

from collections.abc import Collection, Iterator

from grader.gradebook.book import Gradebook
from grader.gradebook.scores import Row, Score
from grader.gradebook.times import show_time
from grader.text import Text, listed

_MAX_QUESTIONS = 12


def for_student(score: Score) -> Iterator[Text]:
    """Each override, penalty and adjustment with its reason. Never a question."""
    if score.excuse:
        yield _because(Text("excused by a TA", "助教已免除这次作业"), score.excuse.reason)
        return
    if (override := score.override) and override.points is not None:
        old = score.counted.result.earned if score.counted and score.counted.result else 0
        changed = Text(
            f"automatic score changed from {old:g} to {override.points:g} by a TA",
            f"助教把自动评分由 {old:g} 分改为 {override.points:g} 分",
        )
        yield _because(changed, override.comment or override.reason)
    if score.counted and (late := score.lateness) and late.percent:
        cost = Text(
            f", which costs {late.percent:g}% of the points earned: {0 - score.penalty:g}",
            f"，扣除所得分数的 {late.percent:g}%：{0 - score.penalty:g} 分",
        )
        if late.days is None:
            yield Text("handed in late", "迟交") + cost
        else:
            time, due = show_time(score.counted.time), show_time(score.due)
            days = f"{late.days} day{'s' * (late.days > 1)}"
            when = Text(
                f"{days} late (due {due}, handed in {time})",
                f"迟交 {late.days} 天（截止 {due}，提交 {time}）",
            )
            yield when + cost
    for it in score.adjustments:
        by = Text(f"adjusted by {it.by:+g} by a TA", f"助教调整了 {it.by:+g} 分")
        yield _because(by, it.reason)


def for_staff(book: Gradebook, row: Row) -> Iterator[Text]:
    """The gradebook's notes on one student, with the open questions first."""
    for question in row.questions[:_MAX_QUESTIONS]:
        yield Text(f"question {question.id}: ", f"问题 {question.id}：") + question.text
    if more := len(row.questions[_MAX_QUESTIONS:]):
        yield Text(f"{more} more questions", f"另有 {more} 个问题")
    yield from remarks(book, row)


def remarks(
    book: Gradebook, row: Row, with_changes: bool = True, only: Collection[str] | None = None
) -> Iterator[Text]:
    """What a TA may like to know about a student, and need not answer."""
    late, drafts, is_confined = [], [], True
    for id, score in row.scores.items():
        if with_changes and score.is_altered:
            yield from (Text(f"{id}: ", f"{id}：") + note for note in for_student(score))
        if not (counted := score.counted) or (only is not None and id not in only):
            continue
        is_charged = with_changes and counted.lateness and counted.lateness.percent
        if counted.is_late and not (score.excuse or is_charged):
            late.append(id)
        if (timing := book.record.timings.get(counted.hand_in.number)) and timing.draft:
            drafts.append(id)
        if counted.result:
            is_confined &= counted.result.confined
            oddity = counted.result.needs_a_person
            if oddity and not score.questions and score.automatic == counted.result.earned:
                yield Text(f"{id}: ", f"{id}：") + oddity
        if not counted.attempt.code and score.outline.automatic:
            yield Text(f"a document but no code for {id}", f"{id} 只有文档，没有代码")
        is_stale = score.written is not None and score.marks[-1].work != score.work
        if is_stale and not any(question.kind == "changed" for question in score.questions):
            yield Text(f"{id}: marked on work that has since changed", f"{id}：批改之后作业有改动")
    if late:
        yield Text("late: ", "迟交：") + listed(late)
    if drafts:
        yield Text("still a draft in the LMS: ", "在教学平台中仍是草稿：") + listed(drafts)
    if not is_confined:
        yield Text("graded without confinement", "评分时未隔离")
    student = row.student
    if not row.hand_ins and not row.questions:
        yield Text("nothing handed in", "未提交")
    if not student.on_roster and student.id.startswith(("canvas-", "moodle-")):
        yield Text(
            "not linked to a student number: give the LMS's gradebook or worksheet as --roster",
            "未关联学号：请用 --roster 指定教学平台的成绩册或评分表",
        )
    elif book.record.roster and student.id not in book.enrolled:
        yield Text("not on the roster", "不在名单中")


def _because(what: Text, reason: str) -> Text:
    return what + Text(f": {reason}", f"：{reason}") if reason else what
