"""The worked answers load, and what their prose claims is true of their computed figures."""

import re

import numpy as np
import pytest
from sklearn.linear_model import Ridge

from grader.course.code import course_function
from grader.course.load import load_course
from grader.course.worked_answers import Credit, worked_answer
from grader.results import Plot
from grader.text import UserError
from tests.support import HOMEWORK, edited, write


@pytest.fixture
def figures(course):
    def of(id):
        return course_function(course.assignments[id], f"reference.written.{id}", "figures")()

    return of


def column(table, index):
    return np.array([row[index] for row in table[1:]])


@pytest.mark.parametrize("id", HOMEWORK)
def test_both_languages_answer_every_rubric_line_with_the_same_figures(course, id):
    assignment = course.assignments[id]
    english, chinese = (worked_answer(assignment, language) for language in ("en", "zh"))
    for answer in (english, chinese):
        assert len(answer.credit) == len(assignment.spec.written)
        assert all(text for credit in answer.credit for text in credit)
    assert all(re.search("[一-鿿]", text) for credit in chinese.credit for text in credit)
    texts = (path.read_text("utf-8") for path in course.root.glob(f"reference/written/{id}.*.md"))
    one, other = (set(re.findall(r"\{\{\w+\}\}", text)) for text in texts)
    assert one == other


def test_hw01_reads_one_training_curve_in_three_ways(figures):
    table = figures("hw01")["lookalikes"]
    assert list(column(table, 3)) == ["underfit", "overfit", "noise_floor"]
    assert len(set(column(table, 0))) == 1 and table[1][1] == table[3][1]


def test_hw02_formulas_give_the_table(figures):
    for lam, c, free, penalised in figures("hw02")["solutions"][1:]:
        w, D = 1 / (2 + lam), lam**2 + 8 * lam + 6
        assert free == pytest.approx([5 / 3 - w + c, w])
        b, w = (7 + 5 * lam + 3 * c * (2 + lam)) / D, (3 + 6 * lam + 3 * c * lam) / D
        assert penalised == pytest.approx([b, w])


def test_hw03_only_the_converted_problem_agrees(figures):
    table = figures("hw03")["premises"]
    slopes = column(table, 1)
    assert list(np.isclose(slopes, 1 / 5)) == [True, True, False, False, False, False]
    weighted = Ridge(alpha=3).fit([[0], [1], [2]], [1, 2, 2], sample_weight=[1, 1, 2])
    assert slopes[4] == pytest.approx(weighted.coef_[0])


def test_hw04_the_choice_is_beside_the_curves_lowest_point_and_blind_to_the_test_rows(figures):
    found = figures("hw04")
    assert (found["alpha"], found["alpha_again"]) == (0.3, 0.3)
    assert found["test_mse"] == pytest.approx(0.0859747)  # scikit-learn
    assert 0.03 < found["best_anywhere"] < 3
    assert all(np.diff(column(found["record"], 1)) > 0)


def test_hw05_the_norm_says_nothing_of_the_error(figures):
    table = figures("hw05")["treatments"]
    norm, error = column(table, 3), column(table, 5)
    assert norm[2] / norm[3] == pytest.approx(100, rel=0.05)
    assert error[2] == pytest.approx(error[3], rel=0.05) and error[2] < error[0]
    assert norm[1] < norm[0] < norm[4] and error[1] > 10 * error[0]


def test_hw06_a_fails_both_terms(figures):
    found = figures("hw06")
    assert found["units"] == 5 and found["standard_errors"] < 2.78
    (_, mean_a, sd_a), (_, mean_b, sd_b) = found["report"][1:3]
    assert mean_a < mean_b and float(sd_a[3:]) > 0.5
    assert round(float(sd_a[3:]) / float(sd_b[3:])) == 3


def test_hw07_two_paths_agree_and_the_control_shrinks_more(figures):
    found = figures("hw07")
    summed, mean, broken = np.split(column(found["paths"], 2), 3)
    assert mean == pytest.approx(summed) and (abs(broken) < abs(summed)).all()
    assert (abs(summed[-1]) < abs(summed[0]) / 2).all()
    assert (
        list(found["sum_ranking"]) == list(found["mean_ranking"]) != list(found["broken_ranking"])
    )


def test_hw08_only_the_holdout_is_evidence(figures):
    assert (figures("hw08")["evidence"], figures("hw08")["fresh"]) == (7, "holdout")


@pytest.mark.parametrize("name", ["own", "fixed"])
def test_hw09_outside_variance_turns_into_bias(figures, name):
    found = figures("hw09")
    weights, inside, outside = (found[f"{name}_{of}"] for of in ("weights", "inside", "outside"))
    assert weights[1][2] > 1000 * weights[-1][2]
    assert max(*column(inside, 1), *column(inside, 2)) < 0.05
    assert outside[1][2] > 100 * outside[-1][2] and outside[-1][1] > 2 * outside[1][1]


def test_hw10_the_formula_gives_the_curve(figures):
    found = figures("hw10")
    alpha = np.array(found["curve"].x)
    assert found["curve"].curves[0][1] == pytest.approx(
        (4 * alpha**2 + 2) / (2 + alpha) ** 2 + 4 / 3
    )
    assert found["best_alpha"] == 1 / 4


ANSWER = """\
It is {{third}}, as $\\frac{1}{3}$ is.

{{table}}

{{plot}}

## 1
- Full: Says {{third}},
  and why.
- Half: Says it.
- None: Does not.
"""
FIGURES = """\
from grader.authoring import Plot, Text

def figures():
    table = [[Text("n", "个数"), "v"], [12345, [0.5, 2 / 3]]]
    return {"third": 1 / 3, "table": table, "plot": Plot(Text("a"), Text("x"), [0, 1], [])}
"""


def essay(folder, answer):
    files = {
        "assignments/course.yaml": "title: {en: A}",
        "assignments/essay/spec.yaml": "title: {en: B}\nwritten: [{points: 1, en: Says why}]",
        "reference/written/essay.en.md": answer,
        "reference/written/essay.py": FIGURES,
    }
    return load_course(write(folder, files)).assignments["essay"]


def test_figures_are_laid_out_and_one_language_serves_for_both(tmp_path):
    answer = worked_answer(essay(tmp_path, ANSWER.replace("\n", "\r\n")), "zh")
    text, plot = answer.parts
    assert text.strip().split("\n\n") == [
        "It is 0.3333, as $\\frac{1}{3}$ is.",
        "| 个数 | v |\n| --- | --- |\n| 12345 | [0.5, 0.6667] |",
    ]
    assert isinstance(plot, Plot)
    assert answer.credit == [Credit("Says 0.3333, and why.", "Says it.", "Does not.")]


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        ("{{plot}}", "{{plto}}", "plto.*does not give"),
        ("- Half: Says it.\n", "", "each with the bullets"),
        ("## 1", "## 2", "each of the 1 rubric lines"),
    ],
)
def test_a_malformed_answer_is_named(tmp_path, old, new, words):
    with pytest.raises(UserError, match=f"essay.en.md.*{words}"):
        worked_answer(essay(tmp_path, edited(ANSWER, old, new)), "en")
