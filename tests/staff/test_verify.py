import re

import pytest

from grader.course.load import load_course
from grader.sandbox.confinement import why_unavailable
from tests.staff.verifying import flaws_of, verified
from tests.support import HW04, command, edited, write

SETTINGS, SPEC = "assignments/course.yaml", "assignments/one/spec.yaml"
STATEMENT, STARTER = "assignments/one/statement.en.md", "assignments/one/starter.en.py"
REFERENCE, DRAWS, MISTAKES = (f"reference/{part}one.py" for part in ("", "draws/", "mistakes/"))
VERDICT = "submissions_example/1/verdict.yaml"

SOLUTION = """\
def middle(values):
    return values.mean()

def summary(values):
    return {"centre": middle(values), "width": values.max() - values.min()}
"""
COURSE = {
    SETTINGS: "title: {en: A}\npackages: [numpy]\n",
    SPEC: """\
title: {en: One}
points: {automatic: 3, written: 1}
arrays: [values]
checks:
  - id: centre
    function: summary
    points: 2
    fields: [centre]
    cases:
      - {with: {values: [1, 2, 6]}, expect: {centre: 3}}
    draw: samples
  - {id: width, function: summary, points: 1, fields: [width]}
written: [{points: 1, en: Says why}]
mistakes:
  total: {says: {en: A sum.}, hint: {en: How many?}}
""",
    STATEMENT: """\
Code: 3 points. Written part: {{written}} point, on a grid of 200 points.

```python
>>> values = np.array([0.0, 1, 1])
>>> summary(values)
{'centre': 0.667, 'width': 1}
```
""",
    STARTER: "def summary(values):\n    raise NotImplementedError\n",
    REFERENCE: SOLUTION,
    DRAWS: "def samples(rng):\n    return [{'values': rng.normal(m, 1, 4)} for m in (-9, 9)]\n",
    MISTAKES: """\
from grader.authoring import mistake
from reference.one import middle

@mistake("total", replaces=middle)
def summed(values):
    return values.sum()
""",
    "submissions_example/1/one.py": SOLUTION,
    VERDICT: "one: right",
}
MEAN = "return values.mean()"


def course_with(folder, *edits):
    files = dict(COURSE)
    for file, old, new in edits:
        files[file] = edited(files[file], old, new)
    return load_course(write(folder, files))


def tiny(folder, spec, reference=None, statement="Do it.", **more):
    files = {SETTINGS: COURSE[SETTINGS], SPEC: f"title: {{en: One}}\n{spec}", STATEMENT: statement}
    files |= {REFERENCE: reference} if reference else {}
    return load_course(
        write(folder, files | {f"assignments/one/{n}.py": t for n, t in more.items()})
    )


def checked(*cases, more=""):
    return f"checks: [{{function: f, points: 1, cases: [{', '.join(cases)}]{more}}}]\n"


TWO_CASES = checked("{with: {x: 2}}", "{with: {x: 5}}")


def test_the_bundled_course_verifies_on_another_seed_with_every_worked_answer():
    said = command("verify", "--seed", 1)
    assert "Verified" in said and "no worked answer" not in said


def test_a_sound_course_has_no_flaw_and_its_unanswered_part_is_listed(tmp_path, launcher):
    found = verified(course_with(tmp_path), launcher)
    assert (found.flaws, found.unanswered, found.undrawn) == ([], ["one"], [])
    assert (found.pinned_cases, found.variants, found.examples) == (1, 1, 1)


@pytest.mark.parametrize(
    ("file", "old", "new", "words"),
    [
        (SPEC, "{centre: 3}", "{centre: 3.1}", "check centre, case 1 expects centre 3.1"),
        (SPEC, "{centre: 3}", "{center: 3}", "check centre, case 1 expects"),
        (SPEC, "expect: {centre: 3}", "raises: ValueError", "expects ValueError"),
        (SPEC, "automatic: 3", "automatic: 4", "automatic points add up to 3, not 4"),
        (SPEC, "[width]", "[widht]", "`widht`, which the answer lacks; it has centre, width"),
        (SPEC, "[width]", "[width, center]", "`center`, which the answer lacks"),
        (SPEC, "checks:", "functions: {summary: {unordered: [w]}}\nchecks:", "`unordered` names"),
        (SPEC, "  total:", "  totl:", "the mistake totl has no variant"),
        (SETTINGS, "[numpy]", "[numpy, no_such_package]", "`no_such_package` is not installed"),
        (REFERENCE, 'return {"centre"', '{"centre"', "summary returns nothing"),
        (REFERENCE, MEAN, "return 1j", r"cannot be compared \(complex\)"),
        (REFERENCE, MEAN, "return lambda: 1", r"cannot be compared \(function\)"),
        (REFERENCE, MEAN, "import sys; sys.exit(0)", "SystemExit"),
        (REFERENCE, MEAN, "import os; os._exit(0)", "SystemExit"),
        (REFERENCE, MEAN, "return {}['k']", r"(?s)KeyError.*line 5, in summary.*line 2, in middle"),
        (REFERENCE, MEAN, "values.sort(); " + MEAN, "reference loses check centre"),
        (DRAWS, "rng.normal", "__import__('numpy').random.normal", "only its `rng`"),
        (MISTAKES, "values.sum()", "values.mean()", r"total \(summed\) loses no points"),
        (MISTAKES, "values.sum()", "1 / 0", r"total \(summed\) is named as nothing"),
        (STARTER, "(values)", "(values, more)", "lacks def summary"),
        (STARTER, COURSE[STARTER], SOLUTION, "the starter earns 3"),
        (STATEMENT, "Code: 3", "Code: 4", "statement.en.md:1: it says 4 points.*has 3"),
        (STATEMENT, "Written part: {{written}} point", "## 书面部分（2 分）", "says 2 points"),
        (STATEMENT, "0.667", "0.668", "statement.en.md:5: this example shows.*0.6666"),
        (STATEMENT, "summary(values)", "summary(vals)", "NameError"),
        (VERDICT, "right", "{earned: 2}", r"one should get 2 \[\], and gets 3 \[\]"),
    ],
)
def test_a_flaw_is_named(tmp_path, launcher, file, old, new, words):
    assert re.search(words, flaws_of(course_with(tmp_path, (file, old, new)), launcher))


@pytest.mark.parametrize(
    ("file", "old"), [(REFERENCE, MEAN), (DRAWS, "return ["), (MISTAKES, "return values.sum()")]
)
def test_course_code_that_loops_is_stopped_and_shown(tmp_path, launcher, file, old):
    course = course_with(tmp_path, (file, old, f"while True: pass\n    {old}"))
    assert re.search("(?s)does not finish.*while True", flaws_of(course, launcher, timeout=0.2))


@pytest.mark.parametrize(
    ("body", "spec", "words"),
    [
        ("return 1.65e-19 * x", TWO_CASES, "always returns 0 passes"),
        ("return [1e-19 * x, 0.0]", TWO_CASES, "zeros of the right shape"),
        ("return x > 1", TWO_CASES, "always returns 1 passes"),
        ("return 3 * x", checked("{with: {x: 2}}"), "the first case's answer"),
        ("return abs(x)", TWO_CASES, "just returns its `x`"),
        ("raise ValueError", checked("{with: {x: 2}, raises: ValueError}"), "always raises"),
        ("return 3.0 * x", "functions: {f: {tolerance: {relative: 0.9}}}\n" + TWO_CASES, "passes"),
        ("return sum(x)", "arrays: [xs]\n" + checked("{with: {x: [1]}}"), "argument `xs`"),
    ],
)
def test_a_check_that_takes_no_work_is_a_flaw(tmp_path, launcher, body, spec, words):
    assert words in flaws_of(tiny(tmp_path, spec, f"def f(x):\n    {body}"), launcher)


@pytest.mark.parametrize(
    ("body", "words"), [("pass", "None passes"), ("probe.answer + 1", "would stop the grading")]
)
def test_a_property_is_tried_on_trivial_answers(tmp_path, launcher, body, words):
    spec = "functions: {f: {open: true}}\n" + checked("{with: {x: 2}}", more=", property: p")
    course = tiny(tmp_path, spec, "def f(x): return x", checks=f"def p(probe): {body}")
    assert words in flaws_of(course, launcher)


@pytest.mark.parametrize(
    ("body", "kind", "pin"),
    [
        ("return x * 3.0 if x > 2 else float('nan')", "NaN", ".nan"),
        ("if x > 2: return 3 * x", "None", "null"),
    ],
)
def test_nan_or_a_forgotten_return_must_be_pinned(tmp_path, launcher, body, kind, pin):
    reference = f"def f(x):\n    {body}"
    assert f"gives {kind} on some" in flaws_of(tiny(tmp_path, TWO_CASES, reference), launcher)
    pinned = edited(TWO_CASES, "{x: 2}", f"{{x: 2}}, expect: {pin}")
    assert not flaws_of(tiny(tmp_path, pinned, reference), launcher)


def test_a_folder_whose_spec_is_misnamed_is_listed(tmp_path, launcher):
    course = course_with(write(tmp_path, {"assignments/two/spec.yml": ""}))
    assert verified(course, launcher).left_out == ["two"]


def test_tiny_answers_verify_with_a_tolerance_of_their_own(tmp_path, launcher):
    spec = "functions: {f: {tolerance: {absolute: 0}}}\n" + TWO_CASES
    found = verified(tiny(tmp_path, spec, "def f(x): return 1.65e-19 * x"), launcher)
    assert (found.flaws, found.undrawn) == ([], ["one f"])


def test_a_question_may_have_zero_for_its_answer(tmp_path, launcher):
    assert not flaws_of(tiny(tmp_path, checked(), "def f(): return 0"), launcher)


def test_a_starter_may_return_zeros(tmp_path, launcher):
    zeros = (STARTER, "raise NotImplementedError", "return {'centre': 0.0, 'width': 0.0}")
    assert not flaws_of(course_with(tmp_path, zeros), launcher)


def test_an_assignment_may_be_written_only_and_in_chinese_alone(tmp_path):
    files = {
        SETTINGS: "title: {zh: 物理}".encode("gbk"),
        SPEC: "title: {zh: 小论文}\nwritten: [{points: 5, zh: 论证清楚}]",
        "assignments/one/statement.zh.md": "书面部分 {{written}} 分。",
    }
    course = write(tmp_path / "course", files)
    said = command("release", tmp_path / "kit", "--course", course)
    assert "Course: 物理" in said and "no worked answer: one" in said
    assert "书面部分 5 分。" in command("show", "one", path=tmp_path / "kit/.grader", cwd=tmp_path)


def test_flaws_exit_1_with_their_file_and_stop_a_release(tmp_path):
    root = course_with(tmp_path / "course", (STATEMENT, "Code: 3", "Code: 4")).root
    said = command("release", tmp_path / "kit", "--course", root, "--lang", "zh", code=1)
    assert f"{STATEMENT}:1：这里写的是 4 分" in said
    assert not (tmp_path / "kit").exists()


def test_the_working_directory_never_supplies_the_course(tmp_path):
    planted = (REFERENCE, "def middle", "open('ran', 'w')\ndef middle")
    root = course_with(write(tmp_path, {"download/20260001/hw04.py": HW04}), planted).root
    for verb in (["verify"], ["release", "kit"]):
        said = command(*verb, cwd=root, code=1)
        assert "nothing was verified" in said and f"--course with the one you mean: {root}" in said
    said = command("show", cwd=root / "assignments")
    assert "hw04" in said and f"differs from the one in {root}" in said
    unconfined = ["--unconfined"] * bool(why_unavailable())
    said = command("batch", "download", "--out", "class", *unconfined, cwd=root)
    assert f"differs from the one in {root}" in said
    assert "hw04" in (root / "class/gradebook.csv").read_text("utf-8")
    assert not list(root.rglob("ran"))


def test_automatic_changes_that_no_check_catches_are_listed(tmp_path, launcher):
    def survivors(folder, *edits):
        found = verified(course_with(folder, *edits), launcher, mutate=True)
        assert not found.flaws
        return {(flaw.line, flaw.text.en.split("`")[1]) for flaw in found.survivors}

    assert survivors(tmp_path / "both-signs") == set()
    assert survivors(tmp_path / "positive", (DRAWS, "(-9, 9)", "(9, 20)")) == {
        (2, "abs(values.mean())"),
        (5, "abs(middle(values))"),
    }


def test_a_term_that_is_zero_in_every_case_is_listed(tmp_path, launcher):
    spec = checked("{with: {x: 3, b: 0}}", "{with: {x: -5, b: 0}}")
    found = verified(tiny(tmp_path, spec, "def f(x, b): return 4 * x + b"), launcher, mutate=True)
    assert {flaw.text.en.split("`")[1] for flaw in found.survivors} == {"4 * x - b", "4 * x"}


def test_a_change_that_makes_a_loop_endless_counts_as_caught(tmp_path, launcher):
    reference = "def f(x):\n    while x < 7.5:\n        x += 2\n    return x\n"
    course = tiny(tmp_path, TWO_CASES, reference)
    found = verified(course, launcher, timeout=0.1, mutate=True)
    assert found.mutants >= 4 and not found.survivors
    assert not flaws_of(course, launcher)  # so the reference is itself again
