"""What is said of wrong answers that no mistake explains. Each figure is worked out by hand."""

import copy
import re

import numpy as np
import pytest

from grader.course.compile import CompiledKey
from grader.judge.assess import assess
from grader.judge.reference import ReferenceRunner
from grader.sandbox.wire import Returned
from grader.values.plain import plain

KEY = CompiledKey(0)


class Spoiler:
    """Gives the right answers, after `spoil(answer, **arguments)` has changed one function's."""

    def __init__(self, assignment, function, spoil):
        self.right, self.function, self.spoil = ReferenceRunner(assignment), function, spoil

    def call(self, file, function, args, **options):
        outcome = self.right.call(file, function, args)
        if function != self.function:
            return outcome
        return Returned(plain(self.spoil(copy.deepcopy(getattr(outcome, "value", [])), **args)))


def findings(course, function, spoil, hidden=False):
    [assignment] = (one for one in course.assignments.values() if function in one.spec.functions)
    runner = Spoiler(assignment, function, spoil)
    [result] = assess(course, KEY, runner, [assignment], lambda id: ["work.py"], hidden=hidden)
    return [text for check in result.checks if check.failure for text in check.failure.findings]


def changing(path, change):
    def spoil(answer, **_):
        *parents, last = path.split(".")
        record = answer
        for parent in parents:
            record = record[parent]
        record[last] = change(record[last])
        return answer

    return spoil


def bent(values):
    return np.sinh(np.arctan(values)) + 0.01


def first_column_only(answer, errors_a, **_):
    return answer | {"sd_a": errors_a[:, 0].std()}


def by_the_gap_alone(answer, train, validation, **_):
    return "overfit" if validation is not None and validation[-1] > train[-1] else answer


CASES = [
    ("diagnose_curve", by_the_gap_alone, "1.9 - 1.7 = 0.2. That is not more than tol = 0.25"),
    ("diagnose_curve", lambda answer, **_: answer.title(), "must be one of 'overfit'"),
    ("diagnose_curve", lambda answer, **_: None, "The right answer here is 'overfit'"),
    ("ridge_objective", lambda value, **_: bent(value), "[-2, -3, -5], whose squares add up to 38"),
    ("ridge_objective", lambda value, **_: bent(value), "are [2], and their penalty is 40"),
    ("ridge_objective", lambda value, **_: value**0.5, "the square root of the expected"),
    ("stationary_system", lambda _, X, y, **__: (X @ X.T, y), "(len(X), len(X)) each time"),
    (
        "stationary_system",
        lambda pair, **_: (np.eye(len(pair[1])), np.linalg.solve(*pair)),
        "have the right solution",
    ),
    # At theta = (0, 0) the objective is 1 + 4 + 4. At the minimum it is 2/3 - 1/12.
    (
        "ridge_theta",
        lambda theta, **_: [0] * len(theta),
        "9 at them, and can be as low as 0.583333",
    ),
    ("mean_loss_alpha", lambda _, lam, n: lam / (n + 10), "`SSE/20 + 0.1 * sum(w**2)`"),
    ("same_problem", lambda *_, **__: False, "they agree to a relative 1e-9"),
    ("fit_ridge", lambda fit, **_: (fit[0], bent(fit[1])), "The weights are right"),
    ("select_alpha", changing("validation_mse", bent), "train_mse is right for every candidate"),
    ("select_alpha", changing("train_mse", bent), "validation_mse is right for every candidate"),
    ("select_alpha", changing("alpha", bent), "lowest at position 3, for the candidate 0.3"),
    ("select_alpha", changing("test_mse", bent), "only the last step goes wrong"),
    ("select_alpha", changing("train_mse", min), "should be (len(alphas),)"),
    ("compare_treatments", changing("rescaled.test_mse", bent), "your own predictions and y_test"),
    ("rescaled_alpha", lambda _, alpha, scale: alpha + 27, "with your answer it costs 0.3"),
    ("resample_plan", lambda plan, **_: plan, "5 samples of 8 need 40 different rows"),
    ("stability_report", first_column_only, "are [0.6, 2.2, 0.8, 2.4, 1]"),
    ("should_adopt", lambda *_, **__: False, "is A minus B, and is -0.5"),
    ("should_adopt", lambda *_, **__: False, "by 0.5, which is more than two standard errors, 0.4"),
    ("reduction_paths", changing("sum.ranking", sorted), "It should rise from first to last"),
    ("reduction_paths", changing("mean.validation_mse", sorted), "but sorted by size"),
    ("audit_registry", changing("evidence", lambda _: 5), "entry 0 had already used 'validation'"),
    ("audit_registry", changing("evidence", lambda _: None), "Entry 7 is the earliest evidence"),
    ("audit_registry", changing("evidence", lambda _: None), "no evidence in the other fixed"),
    ("audit_registry", changing("evidence", lambda at: at and True), "the position of an entry"),
    ("audit_registry", changing("choices", lambda some: some[:1]), "Entry 1 tunes 'degree'"),
    ("audit_registry", changing("looks", lambda _: {}), "0 (tune), 1 (tune), 3 (tune), 5 (eval"),
    ("collinearity_study", changing("inside_variance", bent), "12 fits by 5 points"),
    ("exact_risk", changing("best", lambda risks: np.log(risks) / 9), "the true line has 1."),
    ("exact_risk", lambda it, **_: it | {"best": it["worst"]}, "best holds what worst should"),
]


@pytest.mark.parametrize(("function", "spoil", "words"), CASES, ids=[case[2] for case in CASES])
def test_a_wrong_answer_gets_a_true_remark(course, function, spoil, words):
    found = findings(course, function, spoil)
    assert any(words in text.en for text in found), [text.en for text in found]
    assert all(re.search("[\u4e00-\u9fff]", text.zh) for text in found)


def test_nothing_is_worked_by_hand_on_a_hidden_case(course):
    def spoil(value, X, **_):
        return bent(value) if len(X) > 5 else value

    [said] = findings(course, "ridge_objective", spoil, hidden=True)
    assert "fixed inputs only" in said.en


def test_one_record_under_every_key_is_not_taken_for_a_penalised_intercept(course):
    def spoil(answer, **_):
        return dict.fromkeys(answer, answer["penalized_intercept"])

    said = findings(course, "compare_treatments", spoil)[0]
    assert said.en == "original.w holds what penalized_intercept.w should hold."


def test_the_kit_examines_too(grade):
    source = "def mean_loss_alpha(lam, n): return (lam / (n + 10)) ** 0.7"
    assert "must be a multiple of the other" in grade(source, "hw03", kit=True).checks[0].message


def shaken(value, rng):
    if isinstance(value, dict):
        return {key: shaken(part, rng) for key, part in value.items()}
    if isinstance(value, list):
        return [shaken(part, rng) for part in value]
    odd = [0, -1, 2.5, 1e308, -1e308, 5e-324, None]
    return value if isinstance(value, str) or rng.random() < 0.8 else odd[rng.integers(len(odd))]


@pytest.mark.parametrize("function", sorted({case[0] for case in CASES}))
def test_no_numbers_stop_an_examiner(course, function):
    for seed in range(3):
        rng = np.random.default_rng(seed)
        found = findings(course, function, lambda answer, rng=rng, **_: shaken(answer, rng))
        assert all(len(text.en) < 600 for text in found)
