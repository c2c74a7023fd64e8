import json

import pytest

from grader.course.compile import CompiledKey
from grader.report.record import to_json
from grader.results import Result
from grader.submission.read import read_folder
from grader.values.plain import plain
from tests.support import HOMEWORK, HW04, RIGHT_EXAMPLES, check_of, edited

REPLAY = """
import json
import numpy as np
MEMORY = json.load(open("memory.json"))
def replay(name):
    def function(*args):
        seen = MEMORY[name]
        guess = next(iter(seen.values()))
        raises, answer = seen.get(json.dumps(args, default=np.ndarray.tolist), guess)
        if raises:
            raise ValueError
        return answer
    return function
"""


@pytest.mark.parametrize("seed", [1, 2, 2**100])
@pytest.mark.parametrize("example", RIGHT_EXAMPLES, ids=lambda path: path.name)
def test_right_answers_earn_everything_on_any_seed(grade_all, example, seed):
    results = grade_all(read_folder(example), HOMEWORK, seed=seed)
    assert sum(result.earned for result in results) == 68


def test_every_function_with_arguments_has_fresh_cases_that_depend_on_the_seed(course):
    for assignment in course.assignments.values():
        first, again, other = (CompiledKey(seed).cases(assignment) for seed in (1, 1, 2))
        for name in (name for name, function in assignment.spec.functions.items() if function.args):
            fresh = [[plain(c.args) for c in key[name] if c.fresh] for key in (first, again, other)]
            assert fresh[0] == fresh[1] != fresh[2], name


@pytest.mark.parametrize("id", HOMEWORK)
def test_remembered_answers_fail_under_another_seed(course, grade, id):
    assignment = course.assignments[id]
    closed = [name for name, function in assignment.spec.functions.items() if not function.open]
    memory = {
        name: {json.dumps(plain(list(c.args.values()))): (c.raises, c.want) for c in cases}
        for name, cases in CompiledKey(0).cases(assignment).items()
    }
    source = REPLAY + "".join(f"{name} = replay({name!r})\n" for name in closed)
    files = {f"{id}.py": source, "memory.json": json.dumps(memory)}
    replayable = {c.id for c in assignment.spec.checks if c.function in closed and not c.property}
    assert {check.id for check in grade(files, id).checks if check.earned} >= replayable
    for seed in (1, 2, 3):
        assert grade(files, id, seed=seed).earned == 0


@pytest.mark.parametrize(
    "leak",
    [
        "print('LEAK', y); return None",
        "raise ValueError(f'LEAK {y}')",
        "raise type(f'LEAK{len(y)}', (Exception,), {})",
        "return {f'LEAK {y}': 1}",
        "return 'LEAK', 1",
        "open('kept', 'w').write('LEAK'); import os; os._exit(len(y))",
        "globals()['LEAK'] = y; import late",
    ],
)
def test_nothing_from_a_hidden_call_reaches_the_result(grade, leak):
    source = edited(HW04, "    A = np", f"    if len(y) > 20: {leak}\n    A = np")
    source = source[: source.index("def select_alpha")]
    result = grade({"hw04.py": source, "late.py": "1 / 0"}, hidden=True)
    if "late" not in leak:
        assert "hidden input" in check_of(result, "fit").message
        assert check_of(result, "fit").failure.call == ""
    assert not result.notes
    assert b"LEAK" not in to_json(Result(student="", assignments=[result]), "en")
