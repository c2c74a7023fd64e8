"""Questions about a hand-in: what could not be read or placed, and how answers refer to one."""

from __future__ import annotations

from collections.abc import Iterator

from grader.gradebook.facts import Binding, Decision, HandIn
from grader.gradebook.scores import Answer, Question
from grader.gradebook.state import State
from grader.text import Text


def of_hand_ins(state: State) -> Iterator[Question]:
    record = state.record
    for number, binding in record.bindings.items():
        if (hand_in := record.hand_ins[number]).problems or binding.fits_nothing:
            yield from _of_contents(state, hand_in, binding)
    for id, drop in state.dropped.items():
        for hand_in in state.hand_ins.get(id, ()):
            if record.place_of_hand_in[hand_in.number] > record.place_of_decision[drop.uid]:
                text = name_of(hand_in) + Text(
                    f" came from {id}, who was dropped", f"来自已退课的 {id}"
                )
                answers = [undo(state, drop, Text("give them their row back", "恢复该生"))]
                key = f"dropped {hand_in.number}"
                yield Question(key, "dropped", text, [id], [], answers, hand_in.number)


def only_words(assignments: list[str]) -> list[str]:
    return ["--only", ",".join(assignments)] if assignments else []


def _of_contents(state: State, hand_in: HandIn, binding: Binding) -> Iterator[Question]:
    about = state.about(binding)
    students = [
        id
        for id in map(state.canonical, binding.students)
        if id in state.students and not _is_mended(state, id, hand_in, about)
    ]
    if not students:
        return
    number = hand_in.number
    if hand_in.problems:
        problems = Text(
            "; ".join(it.en for it in hand_in.problems),
            "；".join(it["zh"] for it in hand_in.problems),
        )
        text = name_of(hand_in) + Text(": ", "：") + problems
        says = Text("unpack it into FOLDER/STUDENT/, then", "解压到 FOLDER/学号/ 下，再运行")
        answers = [Answer(says, only_words(about), "batch")]
        yield Question(f"unreadable {number}", "unreadable", text, students, about, answers, number)
    else:
        text = name_of(hand_in) + Text(" fits no assignment", "不属于任何作业")
        words = [
            *assign_words(state, hand_in),
            "--as",
            about[0] if len(about) == 1 else "ASSIGNMENT",
        ]
        answers = [Answer(Text("say what it is for", "说明属于哪次作业"), words)]
        yield Question(f"unfit {number}", "unfit", text, students, about, answers, number)


def _is_mended(state: State, student: str, hand_in: HandIn, about: list[str]) -> bool:
    """Whether later code has taken its place, or its problems are only an earlier one's again."""
    record, own = state.record, state.hand_ins[student]
    place = own.index(hand_in)
    told = {problem for earlier in own[:place] for problem in earlier.problems}
    if record.bindings[hand_in.number].attempts and told.issuperset(hand_in.problems):
        return True
    first = record.downloads[hand_in.number][0]
    for later in own[place + 1 :]:
        binding, download = record.bindings[later.number], record.downloads[later.number][0]
        holds = {it.assignment for it in binding.attempts if not it.aside} & {*binding.about}
        if not later.problems and {*binding.about} <= {*about}:  # even if it is nothing new
            holds = {*binding.about}
        is_later = download is not first or later.stamp != hand_in.stamp
        if is_later and (holds & {*about} if about else holds and not download.sets):
            return True
    return False


def name_of(hand_in: HandIn) -> Text:
    number, name = hand_in.number, hand_in.name
    return Text(f"hand-in {number} ({name})", f"第 {number} 份提交（{name}）")


def undo(state: State, decision: Decision, says: Text) -> Answer:
    return Answer(says, ["undo", str(state.record.number_of_decision[decision.uid])])


def assign_words(state: State, hand_in: HandIn) -> list[str]:
    owners = map(state.canonical, state.record.bindings[hand_in.number].students)
    return ["assign", reference_to(state, hand_in), *owners]


def reference_to(state: State, hand_in: HandIn) -> str:
    """Its number, marked as one if another hand-in has that for a name."""
    number = str(hand_in.number)
    return f"no.{number}" if number in state.hand_in_names else number
