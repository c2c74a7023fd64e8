import pytest

from grader.course.fingerprint import fingerprint
from grader.course.load import load_course
from tests.support import edited, write

FILES = {
    "assignments/course.yaml": "title: {en: Sums}\npackages: [numpy]",
    "assignments/one/spec.yaml": """
title: {en: First}
checks: [{function: f, title: {en: Adding}, points: 1, cases: [{inputs: few, expect: 3}]}]
inputs: {few: few.json}
written: [{points: 1, en: Explains}]
mistakes: {sign: {says: {en: Negated}, hint: {en: Look again}}}
""",
    "assignments/one/few.json": '{"x": 2}',
    "assignments/two/spec.yaml": "title: {en: Second}\nchecks: [{function: g, points: 2}]",
    "reference/one.py": '"""Module."""\nfrom reference import (\n    shared,\n)\n\n'
    'def f(x):\n    """Adds."""\n    return x + shared.STEP + len("#") - 1  # why\n',
    "reference/shared.py": "STEP = 1\n",
    "reference/two.py": "def g():\n    return 7\n",
    "reference/written/one.py": "PLOT = 5\n",
}


@pytest.mark.parametrize(
    ("old", "new", "changes"),
    [
        ("First", "Other", False),
        ("Adding", "Other", False),
        ("Look again", "Other", False),
        ("points: 1, en: Explains", "points: 3, en: Other", False),
        ("expect: 3", "expect: 3.0", False),
        ('"""Adds."""', '"""Other\n\n    words."""', False),
        ('"""Module."""\n', "", False),
        ("# why", "\n# other", False),
        ("points: 2", "points: 3", False),
        ("return 7", "return 8", False),
        ("PLOT = 5", "PLOT = 6", False),
        ("points: 1, cases", "points: 2, cases", True),
        ('"x": 2', '"x": 3', True),
        ("STEP = 1", "STEP = 2", True),
        ('"#") - 1', '"#") - 2', True),
        ("sign: {", "sign: {carries: false, ", True),
        ("[numpy]", "[]", True),
    ],
)
def test_it_changes_only_when_a_verdict_could(tmp_path, old, new, changes):
    [name] = [name for name, text in FILES.items() if old in text]
    versions = {"before": FILES, "after": FILES | {name: edited(FILES[name], old, new)}}
    courses = [load_course(write(tmp_path / folder, files)) for folder, files in versions.items()]
    before, after = (fingerprint(course, course.assignments["one"]) for course in courses)
    assert (before != after) == changes
