"""What a student is told about each kind of wrong answer."""

import pytest

from tests.support import FIT, HW04, SELECT, check_of, edited

RETURN = "return theta[:-1], theta[-1]"
EQUALS_ALL = "type('E', (float,), {'__eq__': lambda *_: True, '__sub__': lambda *_: 0})()"


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("print(theta)", "returned None"),
        ("return theta[:-1] * np.nan, theta[-1]", "w holds NaN"),
        ("return theta[:-1] + 0j, theta[-1]", "w holds a complex number"),
        ("return theta, theta[-1]", "w is an array of shape (3,), and should be an array of"),
        ("return theta[-1], theta[:-1]", "it returned (b, w), and should return (w, b)"),
        ("return theta", "w and b came back joined in one vector"),
        ("return -theta[:-1], theta[-1]", "w has the opposite sign"),
        ("return 3 * theta[:-1], theta[-1]", "w is always 3 times the expected"),
        ("return theta[-2::-1], theta[-1]", "w is in reverse order"),
        ("return theta[:-1], theta[-1] + 1", "b is always off by +1. Only b is wrong"),
        (f"return [{EQUALS_ALL}] * X.shape[1], {EQUALS_ALL}", "w[0] is 0, and should be 1.61842"),
        ("np.allclose = np.isclose = lambda *_, **__: True; return theta[1:], 0", "w[0] is"),
        (f"X -= X.mean(0); {RETURN}", "changed its argument X in place"),
        ("return theta[:-1], np.hypot(theta[-1], len(y) // 11)", "fixed inputs only"),
    ],
)
def test_a_wrong_answer_fails_and_says_exactly_why(grade, line, words):
    check = check_of(grade(edited(FIT, RETURN, line)), "fit")
    assert (check.status, check.earned, check.mistakes) == ("failed", 0, [])
    assert words in check.message


def test_a_missing_key_costs_only_the_check_that_needs_it(grade):
    result = grade(edited(HW04, "test_mse=", "mse="))
    assert result.earned == 6
    assert "has no key 'test_mse'" in check_of(result, "choice").message


def test_a_refusal_by_the_sandbox_says_what_is_not_allowed(grade):
    result = grade(edited(FIT, RETURN, "raise PermissionError(13, 'Permission denied')"))
    assert "may not start processes" in check_of(result, "fit").message


def test_a_transposed_matrix_is_called_so(grade):
    source = """
import numpy as np
def resample_plan(n, repeats, size, seed):
    return np.arange(repeats * size).reshape(size, repeats)
"""
    assert "it is transposed" in check_of(grade(source, "hw06"), "plan").message


def test_a_changed_argument_does_not_reach_the_next_call(grade):
    result = grade(edited(HW04, "    k = np", "    y = y.copy(); x *= 2\n    k = np"))
    assert [check.status for check in result.checks] == ["passed", "failed", "failed"]
    assert grade(HW04).earned == 8


@pytest.mark.parametrize(
    ("source", "words"),
    [
        (FIT.replace("fit_ridge", "fit_rigde"), "The nearest name is `fit_rigde`"),
        ("class RidgeRegression: pass", "It has the class `RidgeRegression`"),
        ("class fit_ridge: pass", "It has the class `fit_ridge`"),
    ],
)
def test_an_absent_function_is_missing_with_the_signature_wanted(grade, source, words):
    result = grade(source)
    check = check_of(result, "fit")
    assert check.status == "missing"
    assert "fit_ridge(X, y, alpha)" in check.message
    assert words in check.message
    assert result.started
    assert result.needs_a_person


def test_another_signature_is_told_the_one_wanted(grade):
    check = check_of(grade("def fit_ridge(X, y): pass"), "fit")
    assert check.status == "error"
    assert "The signature wanted is fit_ridge(X, y, alpha)" in check.message


def test_a_traceback_has_the_students_frames_only(grade):
    source = "import numpy as np\ndef fit_ridge(X, y, alpha):\n    return np.linalg.inv(X)\n"
    failure = check_of(grade(source + SELECT), "errors").failure
    assert [(place.file, place.line) for place in failure.traceback][-1] == ("hw04.py", 3)
    assert {place.file for place in failure.traceback} == {"hw04.py"}
    assert "LinAlgError" in failure.what.en


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        ("alpha):", "alpha)：", "hw04.py:3: change '：' (U+FF1A) to the ASCII ':'"),
        ("len(y))]", "len（y))]", "hw04.py:4: change '（' (U+FF08) to the ASCII '('"),
        ("    P[-1, -1] = 0", "\tP[-1, -1] = 0", "hw04.py:6: tabs and spaces are mixed"),
        ("    P[-1, -1] = 0", "    print 'x'", "hw04.py:6: this is Python 2's print"),
        ("P = alpha", "P =\u3000alpha", "hw04.py:5: change '\u3000' (U+3000) to the ASCII ' '"),
    ],
)
def test_a_syntax_error_names_file_line_and_character(grade, old, new, words):
    result = grade(edited(FIT, old, new))
    assert (result.started, result.earned) == (True, 0)
    assert words in check_of(result, "fit").message


def test_a_syntax_error_costs_only_what_needs_that_file(grade_all):
    files = {
        "hw04.py": "def fit_ridge(X, y, alpha)：\n  pass",
        "hw05.py": "from hw04 import fit_ridge\n"
        "def compare_treatments(*args): return fit_ridge(1, 2, 3)\n"
        "def rescaled_alpha(alpha, scale): return alpha * scale * scale\n",
    }
    hw04, hw05 = grade_all(files, ["hw04", "hw05"])
    assert (hw04.earned, hw05.earned) == (0, 2)
    assert "Syntax error at hw04.py:1" in check_of(hw05, "original").message
