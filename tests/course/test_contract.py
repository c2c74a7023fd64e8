"""The names and points that students' files are written against, and what students may read."""

import ast
import re

import pytest

from grader.course.variants import variants_of
from tests.support import HOMEWORK

MISTAKES = {
    "hw01": "guessed-without-evidence labels-swapped noise-ignored",
    "hw02": "penalized-intercept intercept-never-penalized wrong-entry-exempt alpha-scaled "
    "mean-for-sum",
    "hw03": "conversion-inverted coefficient-copied penalized-set-ignored",
    "hw04": "penalized-intercept no-intercept alpha-scaled features-not-centered "
    "standardized-weights alpha-added-everywhere alpha-accumulated test-leak scaler-leak "
    "chosen-on-train sample-variance not-standardized",
    "hw05": "test-not-rescaled two-factors-changed intercept-in-norm wrong-scale-power "
    "penalized-intercept",
    "hw06": "reruns-as-units unpaired-difference population-variance mean-only-decision",
    "hw07": "wrong-row-count conversion-inverted control-not-broken ranks-for-order alpha-scaled",
    "hw08": "validation-as-evidence used-test-set tuned-after-freeze",
    "hw09": "sample-variance condition-of-x condition-not-centered variance-across-points unseeded",
    "hw10": "noise-left-out penalized-intercept",
}


def test_points(course):
    specs = [item.spec for item in course.select(HOMEWORK)]
    assert [spec.automatic_points for spec in specs] == [6, 6, 6, 8, 8, 6, 8, 6, 7, 7]
    assert {spec.automatic_points + spec.written_points for spec in specs} == {10}
    assert [spec.id for spec in specs if spec.group == "optional"] == ["hw09", "hw10"]


@pytest.mark.parametrize("id", HOMEWORK)
def test_every_promised_mistake_has_a_variant(course, id):
    covered = {name for one in variants_of(course.assignments[id]) for name in one.mistakes}
    assert covered >= set(MISTAKES[id].split())


def test_hints_are_in_both_languages_and_hold_no_formula_or_code(course):
    for assignment in course.assignments.values():
        for id, mistake in course.mistakes(assignment).items():
            assert re.search("[一-鿿]", mistake.says.zh), id
            assert re.search("[一-鿿]", mistake.hint.zh), id
            for hint in (mistake.hint.en, mistake.hint.zh):
                assert not re.search(r"[=@*/^²·×+]|np\.|\w\(|ddof", hint), id


@pytest.mark.parametrize("language", ["en", "zh"])
def test_starters_and_statements_have_the_signatures_of_the_spec(course, language):
    for assignment in course.assignments.values():
        defined = {
            node.name: [arg.arg for arg in node.args.args]
            for node in ast.parse(assignment.starter(language)).body
            if isinstance(node, ast.FunctionDef)
        }
        assert defined == {name: f.args for name, f in assignment.spec.functions.items()}
        for name in defined:
            assert assignment.spec.signature(name) in assignment.statement(language)


def test_checks_have_titles_in_both_languages_and_mistakes_known_topics(course):
    for assignment in course.assignments.values():
        for check in assignment.spec.checks:
            assert re.search("[一-鿿]|Lasso", check.title.zh), check.id
        for id, mistake in course.mistakes(assignment).items():
            assert mistake.topic in (None, *course.settings.topics), id
    assert course.settings.mistakes["penalized-intercept"].topic == "intercept"


def test_messages_use_the_words_of_the_statements(course):
    for assignment in course.assignments.values():
        for mistake in course.mistakes(assignment).values():
            assert not re.search("(测试|训练|验证)行", mistake.says.zh + mistake.hint.zh)
    hw02 = course.assignments["hw02"]
    used = {id for one in variants_of(hw02) for id in one.mistakes} | {"alpha-added-everywhere"}
    for mistake in map(course.mistakes(hw02).get, used):
        assert "alpha" not in mistake.says.en + mistake.says.zh + mistake.hint.en + mistake.hint.zh


def test_every_function_keeps_the_conventions_on_shapes(course):
    functions = (it for item in course.assignments.values() for it in item.spec.functions.values())
    assert not any(function.exact_shape for function in functions)
