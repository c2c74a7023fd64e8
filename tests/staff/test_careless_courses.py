"""Slips of a teacher's that would misgrade, each beside the nearest course that is sound."""

import re
import zipfile

import pytest

from grader.course.load import load_course
from grader.staff.gradescope_zip import write_gradescope_zip
from tests.staff.verifying import flaws_of, verified
from tests.support import write

DRAWS = "def some(rng): return [{'x': x} for x in rng.uniform(1, 9, 4)]"
ROOT = "def f(x): return x**0.5"
MODEL = """\
class Scale:
    def __init__(self, x): self.factor = 2.0 * x
    def of(self, y): return self.factor * y
"""
VARIES = "varies, by chance or by rounding"


def course(folder, reference=ROOT, rules="", check="", pin="", packages="numpy", files=None):
    spec = f"""\
title: {{en: One}}
functions: {{f: {{{rules}}}}}
checks:
  - {{function: f, points: 1, draw: some, cases: [{{with: {{x: 2}}, {pin}}}], {check}}}
"""
    given = {
        "assignments/course.yaml": f"title: {{en: A}}\npackages: [{packages}]",
        "assignments/one/spec.yaml": spec,
        "assignments/one/statement.en.md": "Write `f`.",
        "reference/one.py": reference,
        "reference/draws/one.py": DRAWS,
    }
    return load_course(write(folder, given | (files or {})))


def driven(answer, **more):
    files = {"assignments/one/drivers.py": f"def use(work, x): return {answer}"}
    return {"reference": MODEL, "rules": "driver: use", "files": files, **more}


def examined(code):
    return {"rules": "examine: seen", "files": {"assignments/one/examine.py": code}}


def noisy(size):
    return f"import random\ndef f(x): return x**0.5 * (1 + random.uniform(-{size}, {size}))"


TINY_PART = "def f(x): return {'wave': 3.0 * x, 'energy': 2e-19 / x}"
COUNTS = "def f(x): return {str(n): n * x for n in range(int(x))}"
SLIPS = [
    ("15% off passes", {"rules": "tolerance: {relative: 0.2}"}),
    ("15% off passes", {"rules": "tolerance: {absolute: 0.46}"}),  # the largest answer is under 3
    ("`energy` that is 15% off", {"reference": TINY_PART}),
    ("a whole Scale.*attributes factor", driven("work.Scale(x)")),
    ("a whole Scale", driven("[x, {'model': work.Scale(x)}]")),
    (VARIES, {"reference": noisy(4e-5)}),
    (VARIES, {"rules": "tolerance: {relative: 0, absolute: 0}"}),
    (VARIES, {"reference": "def f(x): return ((x + 1e-13) ** 2 - x**2) / 1e-13"}),
    ("expects 1.41421; the", {"reference": ROOT + " * 1.00008", "pin": "expect: 1.414214"}),
    ("one.py:0: it imports `scipy`", {"reference": "import scipy.linalg\n" + ROOT}),
    ("write `scipy` for `scipy.linalg`", {"packages": "scipy.linalg"}),
    ("`exact_keys: true`", {"reference": COUNTS}),
    ("would stop the grading", {"rules": "explain: no_such_function"}),
    ("names `seen`, which .*examine.py does not", examined("def saw(call): return []")),
    ("(?s)would stop the grading.*AttributeError", examined("def seen(call): return call.got")),
]
SOUND = [
    {"rules": "tolerance: {relative: 0.05}", "reference": noisy(0.005)},
    {"rules": "tolerance: {absolute: 0}", "reference": TINY_PART},
    {"reference": "def f(x): return {'root': x**0.5, 'residual': (x**0.5) ** 2 - x}"},
    driven("work.Scale(x)", check="fields: [factor]"),
    {"reference": "import types\ndef f(x): return types.SimpleNamespace(root=x**0.5)"},
    {
        "reference": ROOT + "\nif __name__ == '__main__':\n    import pytest",
        "pin": "expect: 1.4142",
    },
    {"reference": COUNTS, "rules": "exact_keys: true"},
    examined("def seen(call): return []"),
]


@pytest.mark.parametrize(("words", "options"), SLIPS)
def test_a_slip_is_named(tmp_path, launcher, words, options):
    assert re.search(words, flaws_of(course(tmp_path, **options), launcher))


@pytest.mark.parametrize("options", SOUND)
def test_a_sound_course_is_not_refused(tmp_path, launcher, options):
    assert flaws_of(course(tmp_path, **options), launcher) == ""


def test_a_property_that_fails_the_reference_on_a_late_seed_is_named(tmp_path, launcher):
    files = {
        "reference/draws/one.py": "def some(rng):\n"
        "    return [{'x': 3 + rng.bit_generator.seed_seq.entropy[0]}]",
        "assignments/one/checks.py": "from grader.authoring import require\n"
        "def small(probe): require(probe.answer < 3.2, 'Too large.')",
    }
    flaws = flaws_of(course(tmp_path, check="property: small", files=files), launcher)
    assert "with --seed 8: the reference loses check f: Too large." in flaws  # √11 > 3.2 > √10


def test_a_starter_that_is_the_solution_is_one_flaw(tmp_path, launcher):
    files = {"assignments/one/starter.en.py": ROOT}
    [flaw] = verified(course(tmp_path, files=files), launcher).flaws
    assert "the starter earns 1" in flaw.text.en


def test_what_students_would_never_see_is_listed(tmp_path, launcher):
    files = {"assignments/one/starter.py": "", "assignments/one/statement.zh.md": "编写root函数。"}
    found = verified(course(tmp_path, files=files), launcher)
    assert (found.flaws, found.left_out, found.unmentioned) == ([], ["one/starter.py"], ["one f"])


def test_gradescope_gets_the_packages_and_data_that_a_draw_needs(tmp_path):
    files = {
        "reference/draws/one.py": f"import sklearn.datasets, neighbour\n{DRAWS}",
        "reference/draws/sizes.txt": "4",
    }
    path = write_gradescope_zip(course(tmp_path, files=files), (), tmp_path / "a.zip", 5, "en")
    with zipfile.ZipFile(path) as archive:
        needed = archive.read("requirements.txt").decode().splitlines()
        assert "scikit-learn" in needed and "neighbour" not in needed
        assert archive.read("course/reference/draws/sizes.txt") == b"4"
