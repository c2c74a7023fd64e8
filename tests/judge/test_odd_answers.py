"""Whatever a student's process sends back, the judge gives a verdict that can be stored."""

import functools

import msgspec
import pytest
from hypothesis import given
from hypothesis import strategies as st

from grader.course.compile import CompiledKey
from grader.judge.failure import Wording
from grader.judge.result import result_of
from grader.judge.verdict import Judge
from grader.results import AssignmentResult
from grader.sandbox.wire import Returned
from grader.values.encoding import BigInteger, Opaque, encode
from grader.values.tables import Table

KEY = CompiledKey(0)
SCALARS = st.sampled_from(
    [None, True, 0, 1e308, -1e308, 5e-324, float("nan"), "", "x" * 999, b"x", Opaque("set")]
) | st.just(BigInteger(10**290))
ODD = st.recursive(
    SCALARS,
    lambda parts: (
        st.lists(parts, max_size=3)
        | st.dictionaries(st.sampled_from(["w", "b", 1, None]), parts, max_size=3)
        | parts.map(lambda part: Table([part], [part], [[part]]))
    ),
    max_leaves=4,
)


def with_part(value, path, part):
    """`value` with the entry that `path` leads to replaced."""
    if not path or not value or not isinstance(value, dict | list):
        return part
    keys = list(value) if isinstance(value, dict) else range(len(value))
    key, changed = keys[path[0] % len(keys)], value.copy()
    changed[key] = with_part(value[key], path[1:], part)
    return changed


class Spoiler:
    def __init__(self, cases, spoil):
        self.right = {(f, encode(case.args)): case.want for f in cases for case in cases[f]}
        self.spoil = spoil

    def call(self, file, function, args, **options):
        return Returned(self.spoil(self.right.get((function, encode(args)))))


@pytest.mark.parametrize("id", ["hw02", "hw04", "hw05", "hw07", "hw08"])
@given(part=ODD, path=st.lists(st.integers(0, 4), max_size=4))
def test_a_spoilt_answer_never_stops_the_judge(course, id, part, path):
    assignment = course.assignments[id]
    runner = Spoiler(KEY.cases(assignment), functools.partial(with_part, path=path, part=part))
    judge = Judge(course, KEY, runner, lambda id: ["work.py"])
    [run] = judge.finish(assignment)
    result = result_of(run, judge, Wording(course, {}, 5, hidden=True))
    stored = msgspec.json.decode(msgspec.json.encode(result), type=AssignmentResult)
    assert stored.checks == result.checks
