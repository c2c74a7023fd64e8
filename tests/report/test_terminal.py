import click
import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from rich.cells import cell_len

from grader.report.notebook import statement_html
from grader.report.screen import Screen, cells, wrapped
from grader.report.self_check import SelfCheck
from grader.report.terminal import TerminalReport, _broken_at_commas
from grader.results import Result
from tests.support import FIT, HOMEWORK, HW04, PENALIZED, SELECT, edited

PRINTING = edited(FIT, "    theta =", "    print('row\\n' * 50)\n    A = A * y\n    theta =")
WRONG_THEN_MORE = {"hw03.py": "def mean_loss_alpha(lam, n): return 1", "hw04.py": PENALIZED}


def report(results, language="en", **screen):
    judged = [item for item in results if item.started]
    check = SelfCheck(Result(student="", assignments=results), judged)
    lines = TerminalReport(check, language, Screen(80, **screen)).lines()
    return check, [click.unstyle(line) for line in lines]


@pytest.mark.parametrize("language", ["en", "zh"])
@pytest.mark.parametrize(
    ("files", "only"),
    [
        ({"hw01.py": "def diagnose_curve(*args): return args[0] + None"}, ["hw01"]),
        ({"hw04.py": PENALIZED}, ["hw04"]),
        ({"hw04.py": PRINTING + SELECT}, HOMEWORK),
        (WRONG_THEN_MORE, HOMEWORK),
    ],
)
def test_the_first_thing_to_fix_is_on_the_screen(grade_all, files, only, language):
    check, lines = report(grade_all(files, only), language, height=22)
    assert max(map(cell_len, lines)) <= 80
    visible = "".join("".join(lines[-22:]).split())
    first = check.problems[0]
    for text in (first.failure.call, *(text[language] for text, _ in check.remarks(first))):
        assert "".join(text.split()) in visible


def test_a_pipe_gets_the_scores_first_and_a_call_that_can_be_pasted(grade_all):
    _, lines = report(grade_all(WRONG_THEN_MORE, HOMEWORK))
    assert lines[1].startswith(" hw01")
    pasted = lines[lines.index("import numpy as np") :]
    *setup, call = pasted[: pasted.index("")]
    namespace = {}
    exec("\n".join([FIT, *setup]), namespace)
    assert namespace["X"].dtype == np.float64
    assert eval(call, namespace)[1] == pytest.approx(7.855263)  # pinned in the spec


def test_follow_through_and_the_file_that_counted_are_told(grade_all):
    _, lines = report(grade_all({"hw04.py": FIT, "hw04 - 副本.py": PENALIZED}, ["hw04"]))
    text = " ".join(" ".join(lines).split())
    assert "5 / 8" in text
    assert "hw04 - 副本.py counts" in text
    assert "Follow-through" in text


def test_no_plot_is_drawn_beside_a_crash(grade_all):
    crashing = HW04 + "solve = fit_ridge\nfit_ridge = lambda X, y, a: solve(X, y, a + 0 / a)"
    assert report(grade_all({"hw04.py": HW04}, ["hw04"]))[0].plots
    assert not report(grade_all({"hw04.py": crashing}, ["hw04"]))[0].plots


@given(st.text("ab 岭回归，。", max_size=80), st.integers(10, 30))
def test_wrapping_keeps_every_character_within_the_width(text, width):
    lines = wrapped(text, width)
    assert all(cells(line) == cell_len(line) <= width for line in lines)
    assert "".join("".join(lines).split()) == "".join(text.split())


@given(st.lists(st.text(",'\"\\( ]a", max_size=8) | st.integers(), max_size=12))
def test_a_line_to_paste_means_the_same_when_it_is_broken(values):
    code = f"{values!r}, 1, 2"
    assert eval("\n".join(_broken_at_commas(code, 12))) == (values, 1, 2)


def test_maths_in_a_statement_reaches_the_notebook_as_typed():
    assert r"<em>so</em> $a_1 * b_2 * \{c\}$" in statement_html(r"*so* $a_1 * b_2 * \{c\}$")


def test_a_mistake_made_in_two_assignments_is_headed_with_both(grade_all):
    hw02 = (
        "import numpy as np\n"
        "def ridge_theta(X, y, lam, penalize_intercept):\n"
        "    return np.linalg.solve(X.T @ X + lam * np.eye(X.shape[1]), X.T @ y)"
    )
    _, lines = report(grade_all({"hw02.py": hw02, "hw04.py": PENALIZED}, ["hw02", "hw04"]))
    assert any("hw02, hw04 (-4.5)" in line for line in lines)
