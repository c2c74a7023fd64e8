"""Closing, regrading and each verb of `decide`."""

import shutil

import pytest
from msgspec.structs import replace

from grader.gradebook.facts import Mark
from grader.gradebook.history import history
from grader.gradebook.scale import Scale
from grader.judge.grade import Grader
from grader.ledger.marks import Conflict, save_marks
from grader.text import Text, UserError
from tests.ledger.classes import ROSTER, A, B, C, Class, assert_nothing_is_stale
from tests.ledger.small_course import DOUBLE, HW01, HW02, SQUARE, WRONG_DOUBLE, result

WORSE = WRONG_DOUBLE + SQUARE  # 1 point, where DOUBLE has 2 and HW01 has 3


@pytest.fixture
def closed(term):
    term.batch({f"{A}/hw01.py": DOUBLE, f"{B}/hw01.py": DOUBLE}, "hw01", ROSTER)
    term.close("hw01")
    term.batch({f"{id}/hw01.py": HW01 for id in (A, B, C)}, "hw01")
    return term


@pytest.fixture
def own_course(term, tmp_path):
    term.course = shutil.copytree(term.course, tmp_path / "course")
    return term.course


def make_square_worth_three(course):
    spec = course / "assignments/hw01/spec.yaml"
    text = spec.read_text().replace("automatic: 3", "automatic: 5")
    spec.write_text(text.replace("points: 1,", "points: 3,"))


def test_after_closing_a_first_attempt_counts_and_a_further_one_is_held(closed):
    assert closed.cells("hw01") == {A: "2", B: "2", C: "3"}
    assert closed.asked == [("held", "hw01", A), ("held", "hw01", B)]
    shown = result(closed.root, A)
    assert (shown["assignments"][0]["earned"], "held" in str(shown)) == (2, False)


def test_count_dismiss_and_their_undoing(closed):
    first, second = closed.questions
    outcome = closed.decide("count", "张三", "HW1", 2)
    assert [*map(str, outcome.changes)] == [f"{A} hw01 2 -> 3"]
    assert closed.questions == [second]  # with the id that it had
    closed.decide("dismiss", second.id)
    assert (closed.cells("hw01", "notes")[B], closed.asked) == ("2 -", [])
    closed.decide("undo", outcome.decision)
    assert (closed.cells("hw01")[A], closed.questions) == ("2", [first])


def test_reopening_releases_what_is_held_until_the_next_closing(closed):
    assert len(closed.decide("reopen", "hw01").changes) == 2
    assert closed.batch({f"{A}/hw01.py": WORSE}) == [f"{A} hw01 3 -> 1"]
    closed.close("hw01")
    closed.batch({f"{B}/hw01.py": WORSE})
    assert (closed.cells("hw01"), closed.asked) == ({A: "1", B: "3", C: "3"}, [("held", "hw01", B)])


def test_an_attempt_that_a_ta_chose_is_not_replaced_without_asking(term):
    for code in (HW01, DOUBLE):
        term.batch({"li/hw01.py": code})
    term.decide("count", "li", "hw01", 1)
    assert (term.cells("hw01"), term.asked) == ({"li": "3"}, [])
    term.batch({"li/hw01.py": WORSE})
    assert (term.cells("hw01"), term.asked) == ({"li": "3"}, [("held", "hw01", "li")])
    term.decide("reopen", "hw01")
    assert (term.cells("hw01"), term.asked) == ({"li": "1"}, [])


def test_a_fixed_spec_regrades_what_is_open_and_asks_about_what_is_closed(term, own_course):
    work = {"li/hw01.py": HW01, "wu/hw01.py": DOUBLE}
    term.batch(work)
    term.close("hw01")
    make_square_worth_three(own_course)
    assert term.batch(work) == []
    assert term.asked == [("outdated", "hw01", "li", "wu")]
    assert term.score("li", "hw01").questions == []  # so it is still exported
    with term.ledger() as ledger:  # and full marks out of 3 are not taken for 3 out of 5
        book = ledger.gradebook()
        assert Scale(book, ["hw01"], 100, automatic_only=True).grade(book.row("li")) == 100
    assert term.regrade(dry_run=True) == ["li hw01 3 -> 5"]
    assert term.cells("hw01") == {"li": "3", "wu": "2"}
    assert term.regrade() == ["li hw01 3 -> 5"]
    assert term.asked == []

    term.decide("reopen", "hw01")
    spec = own_course / "assignments/hw01/spec.yaml"
    spec.write_text(
        spec.read_text().replace("automatic: 5", "automatic: 4").replace("s: 3", "s: 2")
    )
    assert term.batch({"xu/hw01.py": DOUBLE}) == ["li hw01 5 -> 4"]


def test_the_folder_works_after_it_and_its_course_have_moved(term, own_course, tmp_path):
    term.batch({"li/hw01.py": HW01}, timeout=7, language="zh")
    shutil.rmtree(own_course)
    moved = Class(tmp_path / "elsewhere", None)
    shutil.copytree(term.root, moved.root)
    shutil.rmtree(term.root)
    assert moved.batch({"wu/hw01.py": DOUBLE}) == moved.regrade() == []
    assert (moved.cells("hw01"), moved.asked) == ({"li": "3", "wu": "2"}, [])
    with moved.ledger() as ledger:
        assert (ledger.settings.timeout, ledger.language) == (7, "zh")
        assert ledger.course.root.is_relative_to(moved.root.resolve())


def test_a_failure_of_the_machine_is_tried_again_and_is_never_a_score(term, monkeypatch):
    real, failures = Grader.grade, []

    def grade(self, files, assignments, **options):
        (graded,) = real(self, files, assignments, **options)
        if files and failures and failures.pop():
            return [replace(graded, no_verdict=Text("The disk is full."), earned=0)]
        return [graded]

    monkeypatch.setattr(Grader, "grade", grade)
    failures[:] = [True]
    term.batch({"li/hw01.py": HW01})
    assert (term.cells("hw01"), term.asked) == ({"li": "3"}, [])
    failures[:] = [True, True]
    term.batch({"wu/hw01.py": HW01})
    assert (term.cells("hw01")["wu"], term.asked) == ("-", [("machine", "hw01", "wu")])
    failures[:] = [True, False, True]
    term.regrade()
    assert term.cells("hw01") == {"li": "3", "wu": "3"}  # li's earlier verdict stands
    assert term.asked == [("machine", "hw01", "li")]
    term.batch({"xu/hw01.py": HW01})
    assert term.asked == []


@pytest.mark.parametrize("right_one_first", [True, False])
def test_last_weeks_only_on_this_weeks_download_can_be_retracted(term, right_one_first):
    term.batch({"li/hw01.py": HW01, "wu/hw01.py": HW01}, "hw01")
    week = {"li/hw01.py": WORSE, "li/hw02.py": HW02, "wu/scan.pdf": "Two.", "xu.zip": b"PK cut"}
    assert term.batch(week, "hw01") == ["li hw01 3 -> 1"]
    if right_one_first:
        term.batch(week, "hw02")
    outcome = term.decide("retract", "given-1", "hw01")
    if not right_one_first:
        term.batch(week, "hw02")
    assert term.cells("hw01", "hw02") == {"li": "3 4", "wu": "3 0", "xu": "- -"}
    assert [[*term.files("wu", id)] for id in ("hw01", "hw02")] == [["hw01.py"], ["scan.pdf"]]
    assert term.asked == [("unreadable", "hw02", "xu"), ("aside", "hw01", "li")]
    term.decide("undo", outcome.decision)
    assert term.cells("hw01")["li"] == "1"


def test_retracting_next_weeks_only_leaves_that_assignment_unset_and_unseen(term):
    week = {"li/hw01.py": HW01, "li/hw02.py": WORSE.replace("double", "quadruple")}
    term.batch(week, "hw02")
    with pytest.raises(UserError, match="Those that had: given-0"):
        term.decide("retract", "week1", "hw02")
    term.decide("retract", term.folder / "given-0", "hw02")
    term.batch(week, "hw01")
    assert (term.cells("hw01", "hw02"), term.asked) == ({"li": "3 -"}, [])
    assert [it["id"] for it in result(term.root, "li")["assignments"]] == ["hw01"]
    assert term.close("hw01", "hw02") == ["hw01"]
    term.batch(week, "hw02")
    assert term.cells("hw02") == {"li": "0"}


def test_assign_needs_no_grading_of_what_the_batch_has_graded_as_nobodys(term, monkeypatch):
    term.batch({f"{A}-李四/hw01.py": HW01}, "hw01", ROSTER)
    assert term.cells("hw01") == {A: "-", B: "-", C: "-"}
    monkeypatch.delattr(Grader, "grade")
    assert [*map(str, term.decide("assign", 1, B).changes)] == [f"{B} hw01 (empty) -> 3"]


def test_excuse_adjust_and_drop(term):
    term.batch({f"{id}/all.py": HW01 + HW02 for id in (A, B, C)}, roster=ROSTER)
    term.decide("excuse", A, "hw01", reason="ill")
    term.decide("adjust", B, "hw01", "--by", "-0.1", reason="no name on it")
    term.decide("adjust", B, "hw01", "--by", "−0.2")
    dropped = term.decide("drop", C)
    assert term.cells("hw01", "total_required", "written_pending") == {A: "EX 4 1", B: "2.7 6.7 3"}
    notes = [note["text"]["en"] for note in result(term.root, B)["assignments"][0]["notes"]]
    assert notes == ["adjusted by -0.1 by a TA: no name on it", "adjusted by -0.2 by a TA"]
    assert not (term.root / "students" / C).exists()

    term.batch({f"{C}/hw01.py": DOUBLE})
    assert term.asked == [("dropped", None, C)]
    term.decide("undo", dropped.decision)
    assert (term.cells("hw01")[C], term.asked) == ("2", [])
    assert result(term.root, C)["student"] == C


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("forgive li", "not a decision"),
        ("count li hw01", "Write it as: grader decide DIR count STUDENT"),
        ("count li hw01 2", "no attempt 2 at hw01: there are 1"),
        ("count lu hw01 1", "No student has"),
        ("excuse li hw09", "no assignment 'hw09'"),
        ("excuse li hw01 --by 2", "Write it as"),
        ("adjust li hw01 --by nan", "number of points"),
        ("extend li hw01 next week", "not a clear date"),
        ("assign 9 li", "No hand-in has"),
        ("dismiss 1", "no open question 1"),
        ("undo 1", "no decision 1"),
    ],
)
def test_a_decision_that_does_not_fit_is_refused_and_leaves_no_trace(term, words, cause):
    term.batch({"li/hw01.py": HW01}, "hw01")
    before = (term.root / "ledger.sqlite").read_bytes()
    with pytest.raises(UserError, match=cause):
        term.decide(*words.split())
    assert (term.root / "ledger.sqlite").read_bytes() == before


def test_a_hand_in_whose_name_is_a_number_is_not_taken_for_another(term):
    term.batch({"2/hw01.py": HW01, "x/hw01.py": DOUBLE}, roster="id,name\n2,Li\n7,Wu\n")
    (question,) = term.questions
    term.answer(question, STUDENT="7")
    assert term.cells("hw01") == {"2": "3", "7": "2"}


def test_marks_and_overrides(term):
    term.batch({"li/hw01.py": DOUBLE, "li/hw01.md": "Because."})
    term.mark("li", "hw01", 0.2)
    term.mark("li", "hw01", 0.1, "override", automatic=2, comment="copied")
    assert term.cells("hw01", "written_pending") == {"li": "0.3 0"}
    assert "changed from 2 to 0.1 by a TA: copied" in term.notes("li")
    with pytest.raises(Conflict):
        term.mark("li", "hw01", 1, supersedes=[])
    term.batch({"li/hw01.py": HW01})
    assert term.asked == [("changed", "hw01", "li")]
    term.mark("li", "hw01", None, "override")
    assert (term.cells("hw01"), term.asked) == ({"li": "3.2"}, [])
    assert "marked on work that has since changed" in term.notes("li")
    with pytest.raises(UserError, match="Undo that one first"):
        term.decide("undo", 2)


def test_two_markers_who_differ_are_a_question_until_one_gives_way(term):
    term.batch({"li/hw01.py": HW01})
    work = term.score("li", "hw01").work
    with term.ledger() as ledger:
        ledger.add([Mark("li", "hw01", "written", it, work=work) for it in (1, 2)])
    assert term.asked == [("marks", "hw01", "li")]
    term.mark("li", "hw01", 1.5)
    assert (term.cells("hw01"), term.asked) == ({"li": "4.5"}, [])


def test_the_history_gives_every_change_of_score_with_its_cause(term, own_course):
    term.batch({"li_101_1_hw01.py": WORSE, "wu_102_2_hw01.py": HW01})
    term.mark("canvas-101", "hw01", 2)
    term.close("hw01")
    roster = "Student,ID,SIS User ID,SIS Login ID\nLi,101,0017,li\n"
    term.batch({"li_101_3_hw01.py": HW01, "li_101_4_hw02.py": HW02}, "hw01 hw02", roster)
    term.decide("count", "0017", "hw01", 2, reason="ill")
    make_square_worth_three(own_course)
    term.regrade()
    term.decide("undo", term.decide("adjust", "li", "hw01", "--by", -1).decision)
    with term.ledger() as ledger:
        events = history(ledger.gradebook(), "0017", "hw01")
    told = [(event.text.en, it.before, it.after) for event in events for it in event.changes]
    expected = [
        ("graded", "", "1"),
        ("written mark 2", "1", "3"),
        ("count 0017 hw01 2 — ill", "3", "5"),
        ("changed course", "5", "7"),
        ("adjust", "7", "6"),
        ("undo", "6", "7"),
    ]
    assert [it[1:] for it in told] == [it[1:] for it in expected]
    assert all(cause in text for (text, *_), (cause, *_) in zip(told, expected, strict=True))
    assert any("closed by export" in event.text.en for event in events)
    assert not any("hw02" in event.text.en.partition("): ")[2] for event in events)


def test_history_gives_one_authors_run_of_marks_as_its_last(term):
    term.batch({"li/hw01.py": HW01}, "hw01")
    for points, comment in [(None, "G"), (1, "Go"), (2, "Good")]:
        term.mark("li", "hw01", points, comment=comment, author="ann")
    term.mark("li", "hw01", 1, author="bo")
    with term.ledger() as ledger:
        events = [it for it in history(ledger.gradebook(), "li") if "mark" in it.text.en]
    assert [it.text.en.partition("(")[2] for it in events] == [
        "ann): li hw01 written mark 2 “Good”",
        "bo): li hw01 written mark 1",
    ]
    assert [(it.before, it.after) for event in events for it in event.changes] == [
        ("3", "5"),
        ("5", "4"),
    ]


def test_marks_out_of_other_points_are_one_question_until_each_is_given_again(term, own_course):
    term.batch({f"{id}/hw01.py": HW01 for id in (A, B, C)}, "hw01")
    term.mark(A, "hw01", 2)
    term.mark(B, "hw01", 1)
    term.close("hw01")
    spec = own_course / "assignments/hw01/spec.yaml"
    text = spec.read_text().replace("written: 2", "written: 7")
    spec.write_text(text.replace("written: [{points: 2", "written: [{points: 7"))
    term.batch({f"{A}/hw02.py": HW02}, "hw02")
    assert term.asked == [("changed", "hw01", A, B)]
    assert term.score(A, "hw01").questions  # so 5 of 5 is not exported again as 5 of 10
    with term.ledger() as ledger:
        score = ledger.gradebook().row(A).scores["hw01"]
        save_marks(
            ledger, [Mark(A, "hw01", "written", 7, work=score.work, supersedes=[score.mark.uid])]
        )
        assert_nothing_is_stale(ledger)
    assert term.asked == [("changed", "hw01", B)]


def test_a_course_that_lacks_a_closed_assignment_is_refused(term, own_course):
    term.batch({"li/hw02.py": HW02}, "hw02")
    term.close("hw02")
    shutil.rmtree(own_course / "assignments/hw02")
    with pytest.raises(UserError, match="no longer has hw02"):
        term.batch({"li/hw01.py": HW01}, "hw01")
    assert term.cells("hw02") == {"li": "4"}
    term.decide("reopen", "hw02")
    assert term.batch({"li/hw01.py": HW01}, "hw01") == ["li hw02 4 -> (empty)"]
