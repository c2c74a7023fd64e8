import subprocess
import sys

import pytest

from grader.course.load import load_course
from grader.text import UserError
from tests.support import ROOT, edited, write

SPEC = """\
id: one
title: {en: One}
points: {automatic: 1}
inputs:
  small: {x: 1e-6, label: no, text: "1"}
functions:
  double: {args: [x]}
checks:
  - id: doubles
    function: double
    points: 1
    cases:
      - {inputs: small}
"""


def load(folder, spec):
    files = {"assignments/course.yaml": "title: {en: A}", "assignments/one/spec.yaml": spec}
    return load_course(write(folder, files))


def test_scalars_mean_what_they_look_like(tmp_path):
    inputs = load(tmp_path, SPEC).assignments["one"].inputs
    assert inputs == {"small": {"x": 0.000001, "label": "no", "text": "1"}}


@pytest.mark.parametrize(
    ("old", "new", "line", "words"),
    [
        ("    points: 1\n", "    points: 1\n    pionts: 2\n", 12, "unknown field `pionts`"),
        ("    points: 1\n", "    points: 1\n    points: 2\n", 12, "`points` is repeated"),
        ("    points: 1\n", "    points: many\n", 11, "Expected `float`"),
        ("{args: [x]}", "{args: [x], opne: true}", 7, "unknown field `opne`"),
        ("{args: [x]}", "{args: [x], open: true}", 9, "needs a `property`"),
        ("{args: [x]}", "{args: [x, y]}", 13, "gives no `y`"),
        ("function: double", "function: treble", 9, "`treble` is not listed"),
        ("{inputs: small}", "{inputs: large}", 13, "`large` is not listed"),
        ("{inputs: small}", "{inputs: small, with: {z: 1}}", 13, "no argument `z`"),
        ("{inputs: small}", "{inputs: small, raises: ValueErorr}", 13, "not an exception"),
        ("{en: One}", "{en: One, or two}", 2, "needs quotes"),
        ("id: doubles", "id: Doubles_1", 9, "an id starts with a small letter"),
        ("inputs:\n", "tables: [x]\ninputs:\n", 4, "add pandas"),
        ("{args: [x]}", "{args: [x], driver: lost}", 7, "drivers.py has no `lost"),
        ("{inputs: small}\n", "{with: {x: [[1], [2, 3]]}}\narrays: [x]", 13, "equal length"),
        ("{inputs: small}\n", "{with: {x: lost.csv}}\narrays: [x]", 13, "no file `lost.csv`"),
        ("id: one", "id: two", 1, "folder's name"),
        ("{en: One}", "{en: One]", 2, "expected"),
        ("{en: One}", "&loop [*loop]", 2, "nested too deeply"),
        ("inputs:\n", "arrays: [label]\ninputs:\n", 6, "is not an array"),
    ],
)
def test_a_broken_spec_is_named_with_its_line(tmp_path, old, new, line, words):
    with pytest.raises(UserError, match=rf"spec\.yaml:{line}: .*{words}"):
        load(tmp_path, edited(SPEC, old, new))


def test_assignments_are_selected_however_their_ids_are_typed(course):
    assert [item.id for item in course.select(["HW10", "hw4", "hw04"])] == ["hw04", "hw10"]


REFERENCE = '''\
import math
import numpy as np
from numpy.linalg import eigh
from reference.other import shared as triple

ZERO = 0

def helper(x): ...

def scale_by(x: "Secret", factor=2, offset=ZERO, *, by=helper) -> float:
    """Multiplies."""
    return x * factor

class Model:
    def fit(self, X): ...
    @property
    def size(self): ...
    def _trick(self): ...

ANSWER = 42
'''
SHORT = """\
title: {zh: 一}
functions:
  fitted: {driver: use}
checks:
  - {function: scale_by, points: 1.5, cases: [{with: {x: 1, factor: 3}}]}
  - {function: triple, points: 1, cases: [{with: {y: 1}}]}
  - {function: fitted, points: 1, cases: [{with: {X: 1}}]}
"""


@pytest.fixture
def short(tmp_path):
    files = {
        "reference/one.py": REFERENCE,
        "reference/other.py": "def shared(y): ...",
        "assignments/one/drivers.py": "def make(w): return w.Model()\n"
        "def use(work, X): return make(work).fit(X), work.ANSWER",
        "assignments/one/statement.zh.md": "{{automatic}} {{total}} {{packages}} $x^{{n}}$",
    }
    return load(write(tmp_path, files), SHORT).assignments["one"]


def test_a_spec_leaves_out_what_the_folder_and_the_reference_say(short):
    spec = short.spec
    assert (spec.id, spec.title.en, spec.points.automatic) == ("one", "一", 3.5)
    assert [check.id for check in spec.checks] == ["scale-by", "triple", "fitted"]
    assert set(map(spec.signature, spec.functions)) == {
        "scale_by(x, factor=..., offset=...)",
        "triple(y)",
        "fitted(X)",
    }
    assert short.statement("en") == "3.5 3.5 none $x^{{n}}$"


def test_a_starter_has_the_references_signatures_and_nothing_else_of_it(short):
    code = short.starter("en").split('"""')[2].replace("raise NotImplementedError", "")
    assert [line.strip() for line in code.splitlines() if line.strip()] == [
        "import numpy as np",
        "ANSWER = None",
        "def triple(y):",
        "def scale_by(x, factor=2, offset=0, *, by=None):",
        "class Model:",
        "def fit(self, X):",
        "@property",
        "def size(self):",
    ]


def test_loading_the_course_does_not_import_numpy():
    code = "import sys, grader.course.load as l; l.load_course(); sys.exit('numpy' in sys.modules)"
    subprocess.run([sys.executable, "-c", code], check=True, cwd=ROOT)
