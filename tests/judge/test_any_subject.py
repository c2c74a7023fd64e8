"""Drivers and tables, from a spec to a verdict, with the reference and with a stored key."""

import sys
from types import ModuleType

import pytest

from grader.course.compile import CompiledKey
from grader.course.load import load_course
from grader.course.stored_key import StoredKey, encode_key, key_path
from grader.judge.grade import Grader
from grader.text import UserError
from tests.support import check_of, edited, write

LINES = """
def centre(x):
    return sum(x) / len(x)

class Scaler:
    def fit(self, x):
        self.middle = centre(x)
    def transform(self, x):
        return [value - self.middle for value in x]

def double(x):
    x *= 2

LIMIT = 3
"""
VOTES = "def seats(votes):\n    return votes.groupby('party').seats.sum()\n"
COURSE = {
    "assignments/course.yaml": "title: {en: Sundries}\npackages: [numpy, pandas]",
    "assignments/lines/spec.yaml": """
title: {en: Lines}
arrays: [x]
inputs: {few: {x: few.csv}}
functions:
  scale: {driver: fit_then_transform}
  again: {driver: fit_twice}
  in_place: {driver: doubled}
  limit: {driver: read_limit}
checks:
  - {function: centre, points: 1, cases: [{inputs: few}]}
  - {function: scale, points: 2, cases: [{inputs: few}]}
  - {function: again, points: 4, cases: [{inputs: few}], follow_through: false}
  - {id: in-place, function: in_place, points: 8, cases: [{inputs: few}]}
  - {function: limit, points: 16}
mistakes:
  median: {says: {en: This is the median.}, hint: {en: Look at the largest value.}}
  added: {says: {en: The centre is added.}, hint: {en: Where should the centre go?}}
""",
    "assignments/lines/few.csv": "\ufeffx\r\n1\r\n2\r\n9\r\n",
    "assignments/lines/drivers.py": """
import functools

@functools.cache
def unused(): ...

def fitted(work, x):
    scaler = work.Scaler()
    scaler.fit(x)
    return scaler

def fit_then_transform(work, x):
    return fitted(work, x).transform(x)

def fit_twice(work, x):
    scaler = fitted(work, 2 * x)
    scaler.fit(x)
    return scaler.transform(x)

def doubled(work, x):
    work.double(x)
    return x

def read_limit(work):
    return work.LIMIT
""",
    "reference/lines.py": LINES,
    "reference/mistakes/lines.py": """
from statistics import median
from grader.authoring import mistake
from reference.lines import Scaler, centre

middle_one = mistake("median", replaces=centre)(median)

@mistake("added", replaces=Scaler.transform)
def added(self, x):
    return x + self.middle
""",
    "assignments/votes/spec.yaml": """
title: {en: Votes}
tables: [votes]
checks:
  - function: seats
    points: 1
    cases: [{with: {votes: votes.csv}}, {with: {votes: {party: [c], seats: [4]}}}]
    draw: elections
""",
    "assignments/votes/votes.csv": "party,seats\na,1\nb,2\na,3\n",
    "reference/votes.py": VOTES,
    "reference/draws/votes.py": """
import pandas as pd
def elections(rng):
    return [{"votes": pd.DataFrame({"party": list("xyx"), "seats": rng.integers(1, 9, 3)})}]
""",
}


@pytest.fixture(scope="module", params=["full", "kit"])
def graded(request, tmp_path_factory, launcher):
    course = load_course(write(tmp_path_factory.mktemp("course"), COURSE))
    key = CompiledKey(0)
    if request.param == "kit":
        write(course.root, {key_path(course.root, 0): encode_key(key, course.select())})
        key = StoredKey(course, 0)

    def grade(id, source):
        grader = Grader(course, key, launcher, 20)
        return grader.grade({f"{id}.py": source.encode()}, course.select([id]))[0]

    return grade


@pytest.mark.parametrize(
    ("old", "new", "lost", "mistakes"),
    [
        ("LIMIT = 3", "LIMIT = 6 / 2", 0, set()),
        ("LIMIT = 3", "LIMIT = 4", 16, set()),
        ("x *= 2", "return 2 * x", 8, set()),
        ("value - self", "value + self", 2 + 4, {"added"}),
        # `scale` follows through, and `again` has opted out.
        ("sum(x) / len(x)", "sorted(x)[1]", 1 + 4, {"median"}),
    ],
)
def test_a_driver_grades_classes_variables_and_work_in_place(graded, old, new, lost, mistakes):
    result = graded("lines", edited(LINES, old, new))
    assert result.earned == 31 - lost
    assert {id for check in result.checks for id in check.mistakes} == mistakes


def test_a_missing_class_is_asked_for_by_its_own_name(graded):
    check = check_of(graded("lines", edited(LINES, "class Scaler", "class Scalar")), "scale")
    assert check.status == "missing"
    assert "Scaler" in check.failure.what.en


def test_a_call_through_a_driver_can_be_pasted(graded, monkeypatch):
    source = edited(LINES, "value - self", "value + self")
    *script, call = check_of(graded("lines", source), "scale").failure.script
    work = ModuleType("pasted")
    monkeypatch.setitem(sys.modules, "pasted", work)
    exec("\n".join([source, *script]), vars(work))
    assert eval(call, vars(work)) == [5, 6, 13]
    assert not hasattr(work, "unused")


def test_tables_go_in_and_come_out(graded):
    assert graded("votes", VOTES).earned == 1
    wrong = graded("votes", edited(VOTES, "sum()", "max()")).checks[0].failure
    assert wrong.what.en == "result['a'] is 3, and should be 4."
    changed = graded("votes", edited(VOTES, "    return", "    votes['n'] = 1\n    return"))
    assert "changed its argument votes" in changed.checks[0].failure.what.en


@pytest.mark.parametrize(
    ("line", "kind"), [("1 / 0", "ZeroDivisionError"), ("raise SystemExit(0)", "SystemExit")]
)
def test_a_courses_own_error_keeps_its_traceback(tmp_path, line, kind):
    broken = edited(LINES, "return sum(x) / len(x)", "return helper()") + f"def helper(): {line}"
    course = load_course(write(tmp_path, COURSE | {"reference/lines.py": broken}))
    with pytest.raises(UserError, match=rf"(?s){kind}.*return helper\(\).*def helper"):
        CompiledKey(0).cases(course.assignments["lines"])


def test_an_answer_that_cannot_be_compared_gives_no_score(tmp_path, launcher):
    source = edited(LINES, "LIMIT = 3", "LIMIT = 3j")
    course = load_course(write(tmp_path, COURSE | {"reference/lines.py": source}))
    grader = Grader(course, CompiledKey(0), launcher, 5)
    with pytest.raises(
        UserError, match=r"limit returns something that cannot be compared \(complex"
    ):
        grader.grade({"lines.py": source.encode()}, course.select(["lines"]))
