"""Questions about a cell, each with the ways to answer it."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from grader.gradebook.facts import HandIn, Mark
from grader.gradebook.hand_in_questions import assign_words, name_of, undo
from grader.gradebook.policy import Policy
from grader.gradebook.rivals import rival_of
from grader.gradebook.scores import Answer, Entry, Kind, Question, Score
from grader.gradebook.scoring import aside_in_play, worth
from grader.gradebook.state import State
from grader.text import Text, listed

MARK_AGAIN = Answer(Text("mark it again", "重新批改"), [], "review")
_TAKE_BACK = Text("take back the mark", "撤销这次批改")
REGRADE = Answer(Text("grade it again", "重新评分"), [], "regrade")
_ADD = Text(
    "put that file, or all the work, in FOLDER/STUDENT/, then",
    "把该文件或全部作业放入 FOLDER/学号/，再运行",
)
_ABOVE_THE_RUBRIC = Text("marked above the rubric's present maximum", "书面得分超过了现在的满分")


class _Doubt(NamedTuple):
    """A question, before it is told whose cell it is about."""

    kind: Kind
    about: int | str  # a hand-in's number, or else what tells it from others of its kind
    text: Text
    answers: Sequence[Answer] = ()


def of_score(state: State, policy: Policy, student: str, score: Score) -> Iterator[Question]:
    if score.excuse:
        return
    id, counted = score.outline.id, score.counted
    doubts: list[_Doubt] = []
    if counted:
        doubts += _of_attempt(state, score, counted)
    if counted and len(score.attempts) > 1:
        doubts += _of_other_attempts(state, policy, student, score, counted)
    if score.asides and (counted or id in state.record.set_assignments):
        doubts += _of_aside(state, student, score)
    for marks in (score.marks, score.overrides):
        if len(marks) > 1:
            doubts += _of_disagreement(state, marks)
        if marks and (why := _overtaken(score, marks[-1])):
            version = f"{marks[-1].uid} {score.work} {why.en}"
            answer = MARK_AGAIN if counted else undo(state, marks[-1], _TAKE_BACK)
            doubts.append(_Doubt("changed", version, why, [answer]))
    for kind, about, text, answers in doubts:
        # A hand-in's number outlives a change of its owner's id, but a group shares it.
        number = about if isinstance(about, int) else 0
        whose = student if number and len(state.record.bindings[number].students) > 1 else ""
        key, text = f"{kind} {id} {about} {whose}".strip(), Text(f"{id}: ", f"{id}：") + text
        yield Question(key, kind, text, [student], [id], [*answers], number)


def _of_attempt(state: State, score: Score, counted: Entry) -> Iterator[_Doubt]:
    attempt, number = counted.attempt, counted.hand_in.number
    if not score.is_overridden:
        for entry in score.attempts if state.record.failures else ():
            failure = state.record.failures.get(entry.job)
            if failure and failure.no_verdict and (entry is counted or not entry.result):
                text = Text("the machine could not grade it: ", "本机未能完成评分：")
                yield _Doubt("machine", entry.hand_in.number, text + failure.no_verdict, [REGRADE])
        has_lost = counted.result and counted.result.earned < score.outline.automatic
        if has_lost and attempt.missing and score.attempts[-1].attempt.missing:
            names = listed(attempt.missing)
            text = Text(
                f"its code needs {names.en}, which is not in the student's latest files",
                f"代码需要 {names.zh}，但该生最近提交的文件中没有",
            )
            yield _Doubt(
                "missing", number, text, [Answer(_ADD, ["--only", score.outline.id], "batch")]
            )
        elif has_lost and attempt.unreadable:
            yield _Doubt("unreadable", number, attempt.unreadable)
    if len(state.record.bindings[number].students) > 1 and not score.is_overridden:
        yield from _of_group(state, counted)
    if attempt.rivals:
        yield from _of_two_hand_ins(state, [state.record.hand_ins[n] for n in attempt.rivals])
    if counted.lateness and counted.lateness.doubt:
        words = [*assign_words(state, counted.hand_in), "--at", "TIME"]
        answers = [Answer(Text("say when it came", "说明提交时间"), words)]
        if counted.hand_in.lms == "moodle" and not counted.time:
            says = Text("give this assignment's latest worksheet", "指定这次作业最新的评分表")
            answers.append(Answer(says, ["--roster", "TABLE", "--only", score.outline.id], "batch"))
        yield _Doubt("late", number, counted.lateness.doubt, answers)


def _of_group(state: State, counted: Entry) -> Iterator[_Doubt]:
    """Each member's attempt takes the files that it lacks from that member's earlier work."""
    number, id = counted.hand_in.number, counted.attempt.assignment
    made = (it for it in state.record.bindings[number].attempts if it.assignment == id)
    results = filter(None, (state.record.results.get((number, id, it.tree)) for it in made))
    best = max((it.earned for it in results), default=0)
    if counted.result and counted.result.earned < best:
        text = Text(
            f"it earns {counted.result.earned:g} with this member's earlier files, "
            f"and {best:g} with another's",
            f"用该成员此前的文件得 {counted.result.earned:g} 分，用另一名成员的得 {best:g} 分",
        )
        yield _Doubt(
            "missing",
            f"group {number} {counted.attempt.student}",
            text,
            [Answer(_ADD, ["--only", id], "batch")],
        )


def _of_two_hand_ins(state: State, rivals: list[HandIn]) -> Iterator[_Doubt]:
    """Two loose files are two versions, but a second folder or archive may be a classmate's."""
    if not all(it.name.lower().endswith((".py", ".ipynb")) for it in rivals):
        names = listed(it.name for it in rivals)
        text = Text(
            f"{names.en} each have code for it, and the best counts; one may be a classmate's",
            f"{names.zh} 中各有一份代码，现取最高分；其中可能有别的同学的",
        )
        says = (Text(f"{it.name} is another's", f"{it.name} 属于别人") for it in rivals)
        words = ([*assign_words(state, it)[:2], "STUDENT"] for it in rivals)
        yield _Doubt("owner", rivals[0].number, text, [*map(Answer, says, words)])


def _of_other_attempts(
    state: State, policy: Policy, student: str, score: Score, counted: Entry
) -> Iterator[_Doubt]:
    id, ours, record = score.outline.id, _attempt(counted), state.record
    if held := [it for it in score.attempts[counted.number :] if it.held]:
        n, theirs = held[-1].number, _attempt(held[-1])
        text = Text(
            f"{theirs.en} came after the grade was settled, and is held; {ours.en} counts",
            f"{theirs.zh}晚于成绩确定，暂未计入；现计{ours.zh}",
        )
        count = Answer(Text("make it count", "计入这一次"), ["count", student, id, str(n)])
        reopen = Answer(Text("let everyone's count", "计入所有人的后续提交"), ["reopen", id])
        yield _Doubt("held", held[-1].hand_in.number, text, [count, reopen])
    if rival := rival_of(state, policy, student, score):
        other, doubt = rival
        theirs = _attempt(other)
        text = Text(
            f"{ours.en} counts, but it {doubt.en} {theirs.en}",
            f"现计{ours.zh}，但它{doubt.zh}{theirs.zh}",
        )
        yield _Doubt("which", counted.hand_in.number, text, [_count(student, other)])
    for adjust in score.adjustments:
        place = record.place_of_decision[adjust.uid]
        then = [it for it in score.attempts if record.place_of_hand_in[it.hand_in.number] < place]
        if then and counted not in then and _earned(then[-1]) != _earned(counted):
            text = Text(
                f"adjusted by {adjust.by:+g} before {ours.en}, which now counts",
                f"调整 {adjust.by:+g} 分在先，现计的是此后的{ours.zh}",
            )
            answer = undo(state, adjust, Text("take back the adjustment", "撤销这次调整"))
            yield _Doubt("changed", f"{adjust.uid} {score.work}", text, [answer])


def _of_aside(state: State, student: str, score: Score) -> Iterator[_Doubt]:
    if not (aside := aside_in_play(state, score)):
        return
    id, counted, code = score.outline.id, score.counted, aside.attempt.code
    name, number = name_of(aside.hand_in), aside.hand_in.number
    old = next((it for it in reversed(score.attempts) if code and it.attempt.code == code), None)
    if counted and old and old is not score.attempts[-1]:
        if _earned(old) != _earned(counted):
            yield _gone_back(student, aside, old, counted)
        return
    if counted is None:
        why = Text(
            " holds work on it, but its download was for another assignment",
            "含有这次作业，但那次下载针对的是别的作业",
        ) + _cost(aside)
    elif aside.result and counted.result and aside.result.earned != counted.result.earned:
        new, now = (_points(it, " ({})", "（{}）") for it in (aside, counted))
        why = Text(
            f", which came for another assignment, has code that would earn {new.en} "
            f"and not {now.en}",
            f"是为别的作业提交的，其中代码的得分为 {new['zh']}，现为 {now['zh']}",
        )
    elif aside.attempt.writing != counted.attempt.writing and score.outline.rubric:
        why = Text(
            ", which came for another assignment, has a revised written part",
            "是为别的作业提交的，其中有修改过的书面部分",
        ) + _cost(aside)
    else:
        return
    words = [*assign_words(state, aside.hand_in), "--as", id]
    yield _Doubt(
        "aside", number, name + why, [Answer(Text("make it an attempt", "算作一次提交"), words)]
    )


def _gone_back(student: str, aside: Entry, old: Entry, counted: Entry) -> _Doubt:
    ours, theirs = _attempt(counted), _attempt(old)
    text = name_of(aside.hand_in) + Text(
        f" goes back to the code of {theirs.en}, but {ours.en} counts",
        f"改回了{theirs.zh}的代码，但现计{ours.zh}",
    )
    return _Doubt("which", aside.hand_in.number, text, [_count(student, old)])


def _of_disagreement(state: State, marks: list[Mark]) -> Iterator[_Doubt]:
    given = [it for it in marks if it.points is not None]
    if len({mark.points for mark in given}) > 1:
        text = Text("markers disagree: ", "批改结果不一致：")
        text += listed(f"{it.points:g} ({it.author})" for it in given)
        answers = [MARK_AGAIN]
        for it in given:
            says = Text(f"take back the {it.points:g}", f"撤销 {it.points:g} 分的那一次")
            answers.append(undo(state, it, says))
        yield _Doubt("marks", " ".join(mark.uid for mark in marks), text, answers)


def _overtaken(score: Score, mark: Mark) -> Text | None:
    """Why it was given on something other than what counts now."""
    if mark.points is None:
        return None
    if mark.kind == "written":
        if not mark.is_for(score.work) or (mark.work and not score.counted):
            return Text("marked on work that has since changed", "批改之后作业有改动")
        return _ABOVE_THE_RUBRIC if mark.points > score.outline.written else None
    if not mark.is_for(score.work):
        return Text("overridden on work that has since changed", "改分之后作业有改动")
    result = score.counted and score.counted.result
    if result and result.earned not in (mark.automatic, mark.points) and mark.automatic is not None:
        return Text("regraded to another score since the override", "改分之后自动评分有变化")
    return None


def _count(student: str, entry: Entry) -> Answer:
    n = entry.number
    says = Text(f"make attempt {n} count", f"改计第 {n} 次")
    return Answer(says, ["count", student, entry.attempt.assignment, str(n)])


def _attempt(entry: Entry) -> Text:
    n, points = entry.number, _points(entry, ", {}", "，{}")
    return Text(f"attempt {n} ({points.en})", f"第 {n} 次提交（{points['zh']}）")


def _points(entry: Entry, en: str, zh: str) -> Text:
    """What it earns and, set in these patterns, what a penalty leaves of that."""
    points = Text(_earned(entry))
    if entry.result and entry.lateness and entry.lateness.percent:
        left = worth(entry, 0)
        points += Text(en.format(f"or {left:g} as it is late"), zh.format(f"迟交后为 {left:g}"))
    return points


def _cost(entry: Entry) -> Text:
    if not (percent := entry.lateness and entry.lateness.percent):
        return Text("")
    return Text(f"; it is late, which would cost {percent:g}%", f"；属于迟交，将扣 {percent:g}%")


def _earned(entry: Entry) -> str:
    return f"{entry.result.earned:g}" if entry.result else "?"
