"""Questions about a cell or about the class, each with the ways to answer it."""

from __future__ import annotations

import hashlib
from collections.abc import Iterator

from grader.gradebook.facts import Adjust, Mark, Result, Settings
from grader.gradebook.hand_in_questions import assign_words, name_of
from grader.gradebook.policy import Policy
from grader.gradebook.rivals import rival_of
from grader.gradebook.scores import Answer, Entry, Kind, Question, Score
from grader.gradebook.scoring import attempts_at, worth
from grader.gradebook.state import State
from grader.text import Text, listed

_MARK_AGAIN = Answer(Text("mark it again", "重新批改"), [], "review")
_REGRADE = Answer(Text("grade it again", "重新评分"), [], "regrade")


def of_score(state: State, policy: Policy, student: str, score: Score) -> Iterator[Question]:
    if score.excuse:
        return
    id = score.outline.id

    def ask(kind: Kind, about: object, text: Text, *answers: Answer) -> Question:
        # A hand-in's number outlives a change of its owner's id, but a group shares it.
        number = about if isinstance(about, int) else 0
        whose = student if number and len(state.record.bindings[number].students) > 1 else ""
        text = Text(f"{id}: ", f"{id}：") + text
        key = f"{kind} {id} {about} {whose}".strip()
        return Question(key, kind, text, [student], [id], list(answers), number)

    counted = score.counted
    if counted and (score.override is None or score.override.points is None):
        number = counted.hand_in.number
        for entry in score.attempts:
            failure = state.record.failures.get(entry.job)
            if failure and failure.no_verdict and (entry is counted or not entry.result):
                text = Text("the machine could not grade it: ", "本机未能完成评分：")
                yield ask("machine", entry.hand_in.number, text + failure.no_verdict, _REGRADE)
        result = counted.result
        if result and result.earned < score.outline.automatic:
            if counted.attempt.missing:
                says = Text(
                    "put that file in FOLDER/STUDENT/, then", "把该文件放入 FOLDER/学号/，再运行"
                )
                answer = Answer(says, ["--only", id], "batch")
                yield ask("missing", number, _missing(counted.attempt.missing), answer)
            elif counted.attempt.unreadable:
                yield ask("unreadable", number, counted.attempt.unreadable)
    rivals = [state.record.hand_ins[n] for n in counted.attempt.rivals] if counted else []
    # Two loose files are two versions, but a second folder or archive may be a classmate's.
    if not all(it.name.lower().endswith((".py", ".ipynb")) for it in rivals):
        names = listed(it.name for it in rivals)
        text = Text(
            f"{names.en} each have code for it, and the best counts; one may be a classmate's",
            f"{names.zh} 中各有一份代码，现取最高分；其中可能有别的同学的",
        )
        answers = (
            Answer(
                Text(f"{it.name} is another's", f"{it.name} 属于别人"),
                [*assign_words(state, it)[:2], "STUDENT"],
            )
            for it in rivals
        )
        yield ask("owner", rivals[0].number, text, *answers)
    if counted and counted.lateness and counted.lateness.doubt:
        words = [*assign_words(state, counted.hand_in), "--at", "TIME"]
        answer = Answer(Text("say when it came", "说明提交时间"), words)
        yield ask("late", counted.hand_in.number, counted.lateness.doubt, answer)
    if counted and (held := [it for it in score.attempts[counted.number :] if it.held]):
        n = held[-1].number
        text = Text(
            f"attempt {n} ({_earned(held[-1])}) came after the grade was settled, and is held; "
            f"attempt {counted.number} ({_earned(counted)}) counts",
            f"第 {n} 次提交（{_earned(held[-1])}）晚于成绩确定，暂未计入；"
            f"现计第 {counted.number} 次（{_earned(counted)}）",
        )
        count = Answer(Text("make it count", "计入这一次"), ["count", student, id, str(n)])
        reopen = Answer(Text("let everyone's count", "计入所有人的后续提交"), ["reopen", id])
        yield ask("held", held[-1].hand_in.number, text, count, reopen)
    if counted and (rival := rival_of(state, policy, student, score)):
        other, doubt = rival
        ours, theirs = _attempt(counted), _attempt(other)
        text = Text(
            f"{ours.en} counts, but it {doubt.en} {theirs.en}",
            f"现计{ours.zh}，但它{doubt.zh}{theirs.zh}",
        )
        yield ask("which", counted.hand_in.number, text, _count(student, other))
    if score.asides and (old := _gone_back_to(score)):
        if counted and id not in state.closed_at and _earned(old) != _earned(counted):
            ours, theirs, hand_in = _attempt(counted), _attempt(old), score.asides[-1].hand_in
            text = name_of(hand_in) + Text(
                f" goes back to the code of {theirs.en}, but {ours.en} counts",
                f"改回了{theirs.zh}的代码，但现计{ours.zh}",
            )
            yield ask("which", hand_in.number, text, _count(student, old))
    elif score.asides and (why := _why_aside_matters(state, score, score.asides[-1])):
        hand_in = score.asides[-1].hand_in
        words = [*assign_words(state, hand_in), "--as", id]
        answer = Answer(Text("make it an attempt", "算作一次提交"), words)
        yield ask("aside", hand_in.number, name_of(hand_in) + why, answer)
    for marks in (score.marks, score.overrides):
        if len(marks) > 1 and len({mark.points for mark in marks} - {None}) > 1:
            about = " ".join(mark.uid for mark in marks)
            yield ask("marks", about, _disagreement(marks), _MARK_AGAIN, *_undoing(state, marks))
    for mark, why in _overtaken(score):
        yield ask("changed", f"{mark.uid} {score.work} {why.en}", why, _MARK_AGAIN)
    for adjust in score.adjustments:
        if counted and _was_for_another_attempt(state, score, adjust):
            text = Text(
                f"adjusted by {adjust.by:+g} before {_attempt(counted).en}, which now counts",
                f"调整 {adjust.by:+g} 分在先，现计的是此后的{_attempt(counted).zh}",
            )
            undo = ["undo", str(state.record.number_of_decision[adjust.uid])]
            answer = Answer(Text("take back the adjustment", "撤销这次调整"), undo)
            yield ask("changed", f"{adjust.uid} {score.work}", text, answer)


def of_outdated_results(state: State, policy: Policy, grader: str) -> Iterator[Question]:
    """One question for the class. It never keeps a cell from being exported."""
    settings, results = state.record.settings, state.record.results
    editions = {outline.id: outline.edition for outline in settings.outlines}
    old = {
        job
        for job, result in results.items()
        if job[1] in editions and is_outdated(result, editions[job[1]], settings, grader)
    }
    if not old:
        return
    cells = [
        (student, assignment)
        for student, assignment in state.attempts
        if student in state.students
        if (counted := attempts_at(state, policy, student, assignment)[2]) and counted.job in old
    ]
    if cells:
        assignments = [id for id in editions if any(id == other for _, other in cells)]
        ids = listed(assignments)
        text = Text(
            f"results for {ids.en} come from an older course, grader or time limit",
            f"{ids.zh} 的结果来自旧版的课程、评分器或时限",
        )
        now = hashlib.sha256(repr((editions, grader, settings.timeout)).encode()).hexdigest()
        students = sorted({student for student, _ in cells})
        yield Question(f"outdated {now[:16]}", "outdated", text, students, assignments, [_REGRADE])


def is_outdated(result: Result, edition: str, settings: Settings, grader: str) -> bool:
    return (result.edition, result.timeout, result.grader) != (edition, settings.timeout, grader)


def _gone_back_to(score: Score) -> Entry | None:
    """The attempt, other than the latest, whose code the last work that came aside has."""
    code = score.asides[-1].attempt.code
    same = (it for it in reversed(score.attempts) if code and it.attempt.code == code)
    old = next(same, None)
    return old if old and old is not score.attempts[-1] else None


def _was_for_another_attempt(state: State, score: Score, adjust: Adjust) -> bool:
    """Whether the attempt that counts came after it, and earns otherwise than the one before."""
    record, counted = state.record, score.counted
    place = record.place_of_decision[adjust.uid]
    then = [it for it in score.attempts if record.place_of_hand_in[it.hand_in.number] < place]
    return bool(then and counted and counted not in then and _earned(then[-1]) != _earned(counted))


def _why_aside_matters(state: State, score: Score, aside: Entry) -> Text | None:
    id, counted = score.outline.id, score.counted
    if id not in state.record.set_assignments:
        return None
    if counted is None:
        return Text(
            " holds work on it, but its download was for another assignment",
            "含有这次作业，但那次下载针对的是别的作业",
        )
    if id in state.closed_at:
        return None
    if aside.result and counted.result and aside.result.earned != counted.result.earned:
        return Text(
            f", which came for another assignment, has code that would earn {_earned(aside)} "
            f"and not {_earned(counted)}",
            f"是为别的作业提交的，其中的代码可得 {_earned(aside)} 分，现为 {_earned(counted)} 分",
        )
    if aside.attempt.writing != counted.attempt.writing and score.outline.rubric:
        return Text(
            ", which came for another assignment, has a revised written part",
            "是为别的作业提交的，其中有修改过的书面部分",
        )
    return None


def _overtaken(score: Score) -> Iterator[tuple[Mark, Text]]:
    """Marks that were given on something other than what counts now."""
    code, _, writing = score.work.partition("/")
    if (mark := score.mark) and mark.points is not None:
        if mark.work.partition("/")[2] != writing:
            yield mark, Text("marked on work that has since changed", "批改之后作业有改动")
        elif mark.points > score.outline.written:
            yield (
                mark,
                Text("marked above the rubric's present maximum", "书面得分超过了现在的满分"),
            )
    if (mark := score.override) and mark.points is not None:
        result = score.counted and score.counted.result
        if mark.work.partition("/")[0] != code:
            yield mark, Text("overridden on work that has since changed", "改分之后作业有改动")
        elif (
            result and mark.automatic not in (None, result.earned) and mark.points != result.earned
        ):
            yield (
                mark,
                Text("regraded to another score since the override", "改分之后自动评分有变化"),
            )


def _missing(modules: list[str]) -> Text:
    names = listed(modules)
    return Text(
        f"its code imports {names.en}, which the student has not handed in",
        f"代码导入了 {names.zh}，但该生没有提交",
    )


def _disagreement(marks: list[Mark]) -> Text:
    given = listed(f"{it.points:g} ({it.author})" for it in marks if it.points is not None)
    return Text("markers disagree: ", "批改结果不一致：") + given


def _undoing(state: State, marks: list[Mark]) -> Iterator[Answer]:
    for mark in marks:
        if mark.points is not None:
            says = Text(f"take back the {mark.points:g}", f"撤销 {mark.points:g} 分的那一次")
            yield Answer(says, ["undo", str(state.record.number_of_decision[mark.uid])])


def _count(student: str, entry: Entry) -> Answer:
    n = entry.number
    says = Text(f"make attempt {n} count", f"改计第 {n} 次")
    return Answer(says, ["count", student, entry.attempt.assignment, str(n)])


def _attempt(entry: Entry) -> Text:
    n, points = entry.number, Text(_earned(entry))
    if entry.result and entry.lateness and entry.lateness.percent:
        left = worth(entry, 0)
        points += Text(f", or {left:g} as it is late", f"，迟交后为 {left:g}")
    return Text(f"attempt {n} ({points.en})", f"第 {n} 次提交（{points['zh']}）")


def _earned(entry: Entry) -> str:
    return f"{entry.result.earned:g}" if entry.result else "?"
