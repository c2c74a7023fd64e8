"""Which file counts, what staff alone see, and what a failure lets a student do next."""

import msgspec
import numpy as np
import pytest

from grader.course.compile import CompiledKey
from grader.judge.assess import assess
from grader.judge.grade import Grader
from grader.judge.reference import ReferenceRunner
from grader.judge.run import replay_of
from grader.report.record import to_json
from grader.results import AssignmentResult, Result, redact
from grader.sandbox.wire import Died, NoVerdict, Returned
from grader.text import Text
from grader.values.encoding import decode_trusted
from tests.support import FIT, HW04, PENALIZED, check_of, edited

RETURN = "return theta[:-1], theta[-1]"


@pytest.fixture
def for_staff(course, launcher):
    def grade(source, hidden=True):
        grader = Grader(course, CompiledKey(0), launcher, 5, hidden)
        return grader.grade({"hw04.py": source.encode()}, course.select(["hw04"]))[0]

    return grade


@pytest.mark.parametrize(
    ("first", "second", "counted", "earned"),
    [
        (PENALIZED, HW04, "hw04 - 副本.py", 8),
        (HW04, PENALIZED, "hw04.py", 8),
        (edited(HW04, "** 2)", "** 4)"), PENALIZED, "hw04 - 副本.py", 5),
        (HW04, HW04.replace("theta", "beta"), "hw04.py", 8),
    ],
)
def test_the_best_of_several_files_counts_and_is_named(grade, first, second, counted, earned):
    result = grade({"hw04.py": first, "hw04 - 副本.py": second})
    assert (result.file, result.earned) == (counted, earned)
    assert f"{counted} counts" in result.notes[0].text.en


class Failing(ReferenceRunner):
    """Wrong on its first call. The later ones end as `ending` says."""

    def call(self, file, function, args, **options):
        if options.get("trace"):
            return Returned(None)
        self.calls.append(function)
        if len(self.calls) == 1:
            return super().call(file, function, args | {"y_train": 2 * args["y_train"]})
        if isinstance(self.ending, Exception):
            raise self.ending
        return self.ending


def judged(course, ending):
    runner = type("Runner", (Failing,), {"calls": [], "ending": ending})(course.assignments["hw05"])
    [result] = assess(course, CompiledKey(0), runner, [runner.assignment], lambda id: ["hw05.py"])
    return result, runner.calls


def test_a_function_that_is_wrong_and_then_loops_times_out_once(course):
    result, calls = judged(course, Died("timeout"))
    assert calls.count("compare_treatments") == 2
    assert [check.status for check in result.checks] == ["failed"] + ["timeout"] * 3


def test_a_failure_of_the_machine_gives_no_verdict(course):
    result, _ = judged(course, NoVerdict("The disk is full.", ""))
    assert result.no_verdict == Text("The disk is full.")
    assert not any(check.mistakes for check in result.checks)


def test_staff_see_the_hidden_case_and_students_do_not(for_staff):
    result = for_staff(edited(FIT, RETURN, f"{RETURN} + 7654321 * (len(y) > 20)"))
    case = result.staff_only.hidden_cases["fit"]
    assert case.what.en.startswith("b is 7.654")
    assert case.call.startswith("fit_ridge(X, y, ")
    assert msgspec.json.decode(msgspec.json.encode(result), type=AssignmentResult) == result
    for_student = to_json(Result(student="", assignments=[result]), "en")
    assert b"7.654" not in for_student + msgspec.json.encode(redact(result))
    assert b"np.array" not in for_student


def test_equal_wrong_answers_are_alike_however_they_are_written(for_staff):
    def wrong_values(line):
        found = for_staff(edited(HW04, RETURN, line)).staff_only.wrong_values
        assert list(found) == ["fit_ridge"]  # not its caller, which is wrong because of it
        return found["fit_ridge"]

    first = wrong_values("return theta[:-1], y.max()")
    assert first.is_like(wrong_values("return list(theta[:-1]), np.float32(max(y))"))
    assert not first.is_like(wrong_values("return theta[:-1], 1.001 * y.max()"))
    assert not first.is_like(wrong_values("return -theta[:-1], y.max()"))
    assert for_staff(PENALIZED).staff_only is None


@pytest.mark.parametrize(
    ("check", "slip"),
    [
        ("fit", (RETURN, f"{RETURN} + (len(y) > 20)")),
        ("errors", ("** 2)", "** 4)")),
        ("choice", ("    k = np", "    assert abs(y).max() < 100\n    k = np")),
    ],
)
def test_a_failing_call_can_be_pasted_and_replayed(course, for_staff, check, slip):
    lost = check_of(for_staff(edited(HW04, *slip), hidden=False), check)
    pasted = []
    exec("\n".join(lost.failure.script), {lost.function: lambda *args: pasted.extend(args)})
    replayed = [decode_trusted(arg) for arg in replay_of(course.assignments["hw04"], lost).args]
    assert pasted[0].dtype == float
    for ours, theirs in zip(pasted, replayed, strict=True):
        assert type(ours) is type(theirs)
        np.testing.assert_equal(ours, theirs)
    assert (abs(pasted[1]).max() >= 100) == (check == "choice")  # the property's own call


def test_values_are_shown_as_returned_and_a_matrix_as_a_matrix(grade):
    source = "def stationary_system(X, y, lam, penalize_intercept):\n"
    source += "    return X.T @ X + 10 * (X.shape == (3, 2)), X.T @ y"
    failure = next(c.failure for c in grade(source, "hw02").checks if c.function[0] == "s")
    matrix, vector = failure.differences
    assert matrix.got == "[[13, 13], [13, 15]]"  # X.T @ X is [[3, 3], [3, 5]]
    assert (vector.got, vector.is_wrong) == ("[5, 6]", False)
    assert failure.what.en == "A[0, 0] is 13, and should be 3."


@pytest.mark.parametrize("line", ["np.linalg.solve = 42", "np.seterr(all='raise')"])
def test_one_assignments_code_cannot_change_anothers_verdict(grade_all, line):
    files = {
        "hw03.py": f"import numpy as np\n{line}\ndef mean_loss_alpha(lam, n): return lam / n",
        "hw04.py": edited(HW04, "    A = np", "    np.log(0 * y)\n    A = np"),
    }
    assert grade_all(files, ["hw03", "hw04"])[1].earned == 8
