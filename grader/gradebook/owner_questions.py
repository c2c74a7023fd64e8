"""Questions about whose a hand-in is."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Iterator

from grader.gradebook.facts import Binding, HandIn
from grader.gradebook.hand_in_questions import assign_words, name_of, only_words, reference_to
from grader.gradebook.scores import Answer, Question
from grader.gradebook.state import State
from grader.lms.numbers import classmates_in
from grader.text import Text, listed

_MAX_UNLINKED = 5  # in one download, to be asked about one by one
_MOVE_UP = Text("move their work up, beside the others', then", "把他们的作业移到上一层，再运行")
_ALL_ANOTHERS = Text("all of it is another student's", "整份提交都属于另一名学生")


def of_owners(state: State) -> Iterator[Question]:
    record = state.record
    unlinked = defaultdict(list)  # by download
    for number, binding in record.bindings.items():
        if binding.doubt and binding.students and record.hand_ins[number].lms:
            unlinked[record.downloads[number][0].hand_ins[0]].append(binding)
        elif binding.doubt:
            yield from _of_owner(state, binding)
    for bindings in unlinked.values():
        if len(bindings) > _MAX_UNLINKED:
            yield from _of_unlinked(state, bindings)
        else:
            yield from (question for it in bindings for question in _of_owner(state, it))
    yield from _of_renamed(state)
    yield from _of_classmates_inside(state)
    for binding in record.bindings.values():
        if len(binding.students) > 1:
            yield from _of_members_left_behind(state, binding)


def _of_unlinked(state: State, bindings: list[Binding]) -> Iterator[Question]:
    """One question for a download that came without the LMS's table."""
    first = bindings[0].hand_in
    about = sorted({id for binding in bindings for id in state.about(binding)})
    enrolled = (id for id, student in state.students.items() if student.on_roster)
    if concerned := [id for id in enrolled if _lacks_an_attempt(state, id, about)]:
        name, count = state.record.downloads[first][0].name, len(bindings)
        text = Text(
            f"{count} hand-ins of {name} have LMS ids that no roster links to students",
            f"{name} 中有 {count} 份提交的平台编号不在任何名单中",
        )
        says = Text("give the LMS's own table", "指定教学平台的成绩册或评分表")
        answers = [Answer(says, ["--roster", "TABLE", *only_words(about)], "batch")]
        yield Question(f"unlinked {first}", "owner", text, concerned, about, answers)


def _of_owner(state: State, binding: Binding) -> Iterator[Question]:
    hand_in, doubt = state.record.hand_ins[binding.hand_in], binding.doubt
    if not doubt or _was_renamed(state, hand_in):
        return
    about = state.about(binding)
    named = [id for id in map(state.canonical, binding.suspects) if id not in state.dropped]
    suspects = [id for id in named if id in state.students]
    named = [id for id in named if id in suspects or id not in state.record.students]
    if binding.students or not named:
        owners = set(map(state.canonical, binding.students))
        concerned = [
            id
            for id in suspects or state.students
            if id not in owners and _lacks_an_attempt(state, id, about)
        ]
        if binding.students and not concerned:
            return  # it has a row of its own, and nobody's work is missing
        named.sort(key=lambda id: id not in concerned)
    else:
        concerned = suspects
    assign = ["assign", reference_to(state, hand_in)]
    answers = [Answer(Text(f"it is {id}'s", f"属于 {id}"), [*assign, id]) for id in named[:5]]
    if 1 < len(named) <= 5:
        answers.append(Answer(Text("it is a group's", "属于小组"), [*assign, *named]))
    answers = answers or [Answer(Text("say whose it is", "说明属于谁"), [*assign, "STUDENT"])]
    text = name_of(hand_in) + Text(": ", "：") + doubt
    yield Question(
        f"owner {hand_in.number}", "owner", text, concerned, about, answers, hand_in.number
    )


def _was_renamed(state: State, hand_in: HandIn) -> bool:
    """Whether a later download has the same files under a clear name, in place of this one."""
    record = state.record
    return any(
        other.number > hand_in.number
        and not record.bindings[other.number].doubt
        and hand_in.number not in record.downloads[other.number][0].hand_ins
        for other in state.hand_ins_by_contents[state.contents_of(hand_in)]
    )


def _of_renamed(state: State) -> Iterator[Question]:
    """Files that have gone from a download, and are in it again under another student's name."""
    record = state.record
    for *earlier, new in state.hand_ins_by_contents.values():
        if not earlier or new.lms:
            continue
        again = record.downloads[new.number][0]
        heirs, present = [*map(state.canonical, record.bindings[new.number].students)], None
        for old in earlier:
            first, binding = record.downloads[old.number][0], record.bindings[old.number]
            if first is again or old.number in state.assigns or not (heirs and binding.attempts):
                continue
            present = present or {*again.hand_ins}
            owners = [id for id in map(state.canonical, binding.students) if id in state.students]
            has_gone = present.isdisjoint(it.number for id in owners for it in state.hand_ins[id])
            if owners and has_gone and not present.isdisjoint(first.hand_ins):
                text = name_of(old) + Text(
                    f" seems to have been renamed to {new.name}, and both count",
                    f"似乎已改名为 {new.name}，现在两份都计分",
                )
                words = ["assign", reference_to(state, old), *heirs]
                answers = [Answer(Text("it was", "确是改名"), words)]
                key, about = f"renamed {old.number}", state.about(binding)
                yield Question(key, "owner", text, owners, about, answers, old.number)


def _of_classmates_inside(state: State) -> Iterator[Question]:
    """Code in a file or folder that is named for someone else, as in a class monitor's zip."""
    for (student, id), made in state.attempts.items():
        for hand_in, attempt in reversed(made):
            if not attempt.aside:
                is_plain = len(attempt.main) < 2 and "/" not in "".join(attempt.main)
                if not is_plain and student in state.students:
                    yield from _of_bundle(state, student, id, hand_in, attempt.main)
                break


def _of_bundle(
    state: State, student: str, id: str, hand_in: HandIn, files: list[str]
) -> Iterator[Question]:
    owners = {*map(state.canonical, state.record.bindings[hand_in.number].students)}
    named = {path: _others_named(state, path, owners) for path in files}
    if not (others := sorted(set().union(*named.values()))):
        return
    paths, ids = listed(path for path in named if named[path]), listed(others)
    text = name_of(hand_in) + Text(
        f": its {id} is in {paths.en}, which may be the work of {ids.en}",
        f"：其中的 {id} 在 {paths.zh} 中，可能是 {ids.zh} 的作业",
    )
    words = ["assign", reference_to(state, hand_in), "STUDENT"]
    answers = [Answer(_MOVE_UP, only_words([id]), "batch"), Answer(_ALL_ANOTHERS, words)]
    if not state.students[student].on_roster:
        says = Text(f"{student} is nobody", f"没有 {student} 这个人")
        answers.append(Answer(says, ["drop", student]))
    absent = (it for it in others if it in state.students and _lacks_an_attempt(state, it, [id]))
    key = f"inside {id} {student} {ids.en}"
    yield Question(key, "owner", text, [student, *absent], [id], answers, hand_in.number)


def _others_named(state: State, path: str, owners: set[str]) -> set[str]:
    numbers = {*map(state.canonical, re.findall(r"\d{5,}", path))} & state.students.keys()
    own = [state.record.students[id].name for id in owners]
    words = re.findall(r"[\u3400-\u9fff]+", path)
    by_name = {id for word in words if word not in own for id in state.ids_by_name.get(word, ())}
    return {*numbers, *by_name, *classmates_in(path, min(owners))} - owners


def _of_members_left_behind(state: State, group: Binding) -> Iterator[Question]:
    """A group's work has been sent again, under the names of only some of its members."""
    members = [id for id in map(state.canonical, group.students) if id in state.students]
    for id in sorted({it.assignment for it in group.attempts if not it.aside}):
        by_latest = defaultdict(list)
        for member in members:
            made = state.attempts.get((member, id), ())
            if numbers := [hand_in.number for hand_in, attempt in made if not attempt.aside]:
                by_latest[numbers[-1]].append(member)
        behind = by_latest.pop(group.hand_in, [])
        for number in by_latest if behind else ():
            hand_in, ids = state.record.hand_ins[number], listed(behind)
            text = name_of(hand_in) + Text(
                f" revises a group's {id}, but is not {ids.en}'s too",
                f"修改了小组的 {id}，但未计入 {ids.zh} 名下",
            )
            words = [*assign_words(state, hand_in), *behind]
            answers = [Answer(Text("it is the group's", "属于整个小组"), words)]
            yield Question(f"behind {id} {number}", "owner", text, behind, [id], answers, number)


def _lacks_an_attempt(state: State, student: str, assignments: list[str]) -> bool:
    made = (state.attempts.get((student, id), ()) for id in assignments)
    return not assignments or any(all(it.aside for _, it in each) for each in made)
