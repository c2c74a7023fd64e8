"""A student's history: what happened, in order, and what each event did to their scores."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import pairwise

from msgspec import Struct

from grader.gradebook import facts
from grader.gradebook.book import Gradebook
from grader.gradebook.changes import Change, shown
from grader.gradebook.facts import Binding, Closing, Decision, Fact, Result, Timing
from grader.gradebook.record import Record
from grader.gradebook.state import CellDecision
from grader.gradebook.times import show_time
from grader.text import Text, listed


class Event(Struct, frozen=True):
    at: str
    text: Text
    changes: list[Change]  # under today's policy


def history(book: Gradebook, student: str, assignment: str | None = None) -> list[Event]:
    """Replays the facts that concern one student."""
    record = Record()
    events = []
    cells: dict[str, str] = {}
    for fact, following in pairwise([*_facts_of(book, student), None]):
        assert fact
        text = _told(book, record, fact, student, assignment)
        record.extend([fact])
        if not text or _is_draft(book, fact, following):
            continue
        changes = []
        for id, cell in _cells_then(book, Gradebook(record, book.policy), student).items():
            if assignment in (None, id) and cell != cells.get(id, ""):
                changes.append(Change(student, id, cells.get(id, ""), cell))
                cells[id] = cell
        events.append(Event(fact.at, text, changes))
    return events


def describe(book: Gradebook, decision: Decision) -> Text:
    """With its number, author and reason."""
    number = book.record.number_of_decision[decision.uid]
    by = f" ({decision.author})" if decision.author else ""
    text = Text(f"decision {number}{by}: ", f"决定 {number}{by}：") + _deed(book, decision)
    if decision.reason:
        text += Text(f" — {decision.reason}")
    return text + Text(" (undone)", "（已撤销）") if decision.uid in book.record.undone else text


def _facts_of(book: Gradebook, student: str) -> Iterator[Fact]:
    """Those that can bear on this student's cells, which are far fewer than the class's."""
    record, canonical = book.record, book.state.canonical
    numbers = {it.hand_in for it in record.all(Binding) if student in map(canonical, it.students)}
    ids = {id for it in record.all(Binding) if it.hand_in in numbers for id in it.students}
    ids |= {id for id in record.students if canonical(id) == student}
    uids = set()
    for fact in record.facts:
        match fact:
            case Binding() | Result() | Timing() | facts.Assign():
                is_theirs = fact.hand_in in numbers
            case facts.HandIn():
                is_theirs = fact.number in numbers
            case facts.Download() | facts.Dated() | facts.Retract():
                is_theirs = not numbers.isdisjoint(fact.hand_ins)
            case facts.Student():
                is_theirs = fact.id in ids
            case facts.Undo():
                is_theirs = fact.decision in uids
            case facts.Dismiss():
                is_theirs = student in map(canonical, fact.students)
            case _ if isinstance(fact, CellDecision | facts.Drop):
                is_theirs = canonical(fact.student) == student
            case _:
                is_theirs = isinstance(fact, facts.Settings | facts.Reopen | Closing)
        if is_theirs:
            uids.add(fact.uid if isinstance(fact, Decision) else "")
            yield fact


def _is_draft(book: Gradebook, fact: Fact, following: Fact | None) -> bool:
    """Whether it is a mark that its author went on with. The marking app saves every keystroke."""
    if not (isinstance(fact, facts.Mark) and isinstance(following, facts.Mark)):
        return False
    first, second = ((it.author, it.assignment, it.work, it.kind) for it in (fact, following))
    is_undone = fact.uid in book.record.undone or following.uid in book.record.undone
    return first == second and fact.kind == "written" and not is_undone


def _cells_then(book: Gradebook, then: Gradebook, student: str) -> dict[str, str]:
    """Without those that are waiting for a result, since the old score stood meanwhile."""
    cells = dict.fromkeys(then.outlines, "")
    for id in (id for id in then.state.students if book.state.canonical(id) == student):
        for score in (then.score(id, assignment) for assignment in then.outlines):
            entry = score.counted
            if entry and not entry.result and entry.job in book.record.results:
                cells.pop(score.outline.id, None)
            elif cell := shown(score):
                cells[score.outline.id] = cell
    return cells


def _told(
    book: Gradebook, before: Record, fact: Fact, student: str, assignment: str | None
) -> Text | None:
    """The fact in words, if it is news about this student and assignment."""
    about = getattr(fact, "assignments", None) or [getattr(fact, "assignment", assignment)]
    if assignment and assignment not in about and not isinstance(fact, facts.Assign):
        return None
    match fact:
        case Decision():
            return describe(book, fact)
        case Binding():
            return _bound(book, before.bindings.get(fact.hand_in), fact, student, assignment)
        case Result():
            return _graded(before, fact)
        case Closing():
            ids = listed([assignment] if assignment else fact.assignments)
            return Text(f"{ids.en} closed by {fact.by}", f"{ids.zh} 因 {fact.by} 而结算")
        case Timing() if assignment in (None, *book.record.bindings[fact.hand_in].about):
            if not fact.time and not fact.late and book.record.hand_ins[fact.hand_in].late:
                return Text(
                    f"the LMS no longer flags hand-in {fact.hand_in} as late",
                    f"教学平台不再把第 {fact.hand_in} 份提交标为迟交",
                )
            time, until = show_time(fact.time) or "?", show_time(fact.extension)
            text = Text(
                f"the LMS dates hand-in {fact.hand_in} at {time}",
                f"教学平台记录第 {fact.hand_in} 份提交的时间为 {time}",
            )
            return text + Text(f", extended to {until}", f"，延期至 {until}") if until else text
    return None


def _bound(
    book: Gradebook, old: Binding | None, new: Binding, student: str, assignment: str | None
) -> Text | None:
    def made(binding: Binding | None) -> set[tuple[str, bool, str]]:
        return {
            (it.assignment, it.aside, it.tree)
            for it in (binding.attempts if binding else ())
            if book.state.canonical(it.student) == student and assignment in (None, it.assignment)
        }

    if made(new) == made(old) and (old or assignment):
        return None
    name = book.record.hand_ins[new.hand_in].name
    text = Text(f"hand-in {new.hand_in} ({name}): ", f"第 {new.hand_in} 份提交（{name}）：")
    counting = listed(sorted(id for id, aside, _ in made(new) if not aside))
    aside = listed(sorted(id for id, aside, _ in made(new) if aside))
    if counting.en:
        text += Text(f"an attempt at {counting.en}", f"计为 {counting.zh} 的一次提交")
    elif assignment:
        text += Text(f"no attempt at {assignment}", f"未计为 {assignment} 的提交")
    else:
        text += Text("no attempt", "未计为提交")
    if aside.en and assignment:
        text += Text(", though it has work on it", "，但其中含有这次作业")
    elif aside.en:
        text += Text(
            f"; it has work on {aside.en}, which made no attempt",
            f"；其中另有 {aside.zh}，未算作一次提交",
        )
    return text


def _graded(before: Record, result: Result) -> Text:
    id, number = result.assignment, result.hand_in
    if result.no_verdict:
        failed = Text(
            f"{id} of hand-in {number} got no verdict: ", f"第 {number} 份的 {id} 未能评分："
        )
        return failed + result.no_verdict
    old = before.results.get((number, id, result.tree))
    if not old:
        verb = Text("graded", "评分")
    elif old.grader != result.grader:
        verb = Text("regraded by a newer grader", "由新版评分器重评")
    elif old.edition != result.edition:
        verb = Text("regraded under a changed course", "因课程改动而重评")
    elif old.timeout != result.timeout:
        verb = Text(
            f"regraded with a {result.timeout:g} s limit", f"按 {result.timeout:g} 秒时限重评"
        )
    else:
        verb = Text("regraded", "重评")
    return Text(
        f"{id} of hand-in {number} {verb.en}: {result.earned:g} automatic",
        f"第 {number} 份的 {id} {verb.zh}：自动评分 {result.earned:g}",
    )


def _run_of(record: Record, retract: facts.Retract) -> Text:
    """Tells the run that was taken back from others on a folder of the same name."""
    runs = (
        it
        for it in reversed(record.facts[: record.place_of_decision[retract.uid]])
        if isinstance(it, facts.Download) and it.hand_ins == retract.hand_ins
        if it.named and retract.assignment in it.assignments
    )
    time, count = show_time(next(runs).at[:16]), len(retract.hand_ins)
    names = listed(record.hand_ins[number].name for number in sorted(retract.hand_ins)[-3:])
    return Text(
        f" (the run of {time} UTC; hand-ins: {count}, ending with {names.en})",
        f"（{time} UTC 的那次运行，共 {count} 份提交，最后是 {names['zh']}）",
    )


def _deed(book: Gradebook, it: Decision) -> Text:
    match it:
        case facts.Mark():
            points = "-" if it.points is None else f"{it.points:g}"
            what = (
                Text("written mark", "书面得分")
                if it.kind == "written"
                else Text("override", "改分")
            )
            comment = f" “{it.comment[:200]}”" if it.comment else ""
            return Text(f"{it.student} {it.assignment} ") + what + Text(f" {points}{comment}")
        case facts.Assign():
            options = [f"--as {id}" for id in it.assignments]
            options += [f"--at {show_time(it.time)}"] if it.time else []
            words = ["assign", it.hand_in, *it.students, *options]
        case facts.Count():
            row = book.find(it.student)
            score = row and row.scores.get(it.assignment)
            numbers = {e.hand_in.number: e.number for e in score.attempts} if score else {}
            words = ["count", it.student, it.assignment, numbers.get(it.hand_in, "?")]
        case facts.Reopen():
            words = ["reopen", it.assignment]
        case facts.Retract():
            return Text(f"retract {it.name} {it.assignment}") + _run_of(book.record, it)
        case facts.Extend():
            words = ["extend", it.student, it.assignment, show_time(it.time)]
        case facts.Excuse():
            words = ["excuse", it.student, it.assignment]
        case facts.Adjust():
            words = ["adjust", it.student, it.assignment, f"--by {it.by:+g}"]
        case facts.Drop():
            words = ["drop", it.student]
        case facts.Undo():
            words = ["undo", book.record.number_of_decision.get(it.decision, "?")]
        case facts.Dated():
            words = ["batch --at", show_time(it.time)]
        case facts.Dismiss():
            number = book.record.question_ids.get(it.question, "?")
            return Text(f"dismiss {number} (") + it.text + Text(")")
        case _:
            return Text("explained a group's wrong answers", "为一组相同的错误答案写了说明")
    return Text(" ".join(map(str, words)))
