import pytest

from grader.course.load import load_course
from grader.text import UserError
from tests.support import edited, write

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
