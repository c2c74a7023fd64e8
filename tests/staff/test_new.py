import pytest

from grader.course.folder import COURSE_PARTS, EXAMPLES, first_difference
from grader.course.load import load_course
from grader.staff.scaffold import copy_bundled_course, new_assignment, new_course
from grader.text import UserError
from tests.staff.verifying import verified
from tests.support import ROOT, command, write


@pytest.mark.parametrize("language", ["en", "zh"])
def test_a_new_course_verifies_empty_and_with_each_assignment(tmp_path, launcher, language):
    root = tmp_path / "a {课程}, #1"
    new_course(root, language)
    assert not verified(load_course(root), launcher).flaws
    for id in ("hw01", "week-2"):
        new_assignment(root, id, language)
    course = load_course(root)
    found = verified(course, launcher)
    assert (found.flaws, found.pinned_cases) == ([], 2)
    assert course.settings.title.en == root.name


def test_a_copy_is_the_bundled_course_until_it_is_edited(tmp_path):
    copy_bundled_course(tmp_path)
    assert first_difference(tmp_path, ROOT, (*COURSE_PARTS, EXAMPLES)) is None
    assert "differs" not in command("show", cwd=tmp_path)
    write(tmp_path, {"reference/hw04.py": ""})
    assert command("verify", cwd=tmp_path, code=1).startswith("reference/hw04.py: this differs")


@pytest.mark.parametrize(
    ("id", "words"),
    [
        ("HW_1", "starts with a small letter"),
        ("../out", "starts with a small letter"),
        ("作业1", "starts with a small letter"),
        ("random", "name of a Python module"),
        ("draws", "name of a Python module"),
        ("mine", "exists already"),
    ],
)
def test_a_bad_or_taken_id_writes_nothing(tmp_path, id, words):
    new_course(tmp_path, "en")
    write(tmp_path, {"reference/mine.py": "kept"})
    before = sorted(tmp_path.rglob("*"))
    with pytest.raises(UserError, match=words):
        new_assignment(tmp_path, id, "en")
    assert sorted(tmp_path.rglob("*")) == before


def test_a_course_is_never_written_over(tmp_path):
    new_course(tmp_path, "en")
    with pytest.raises(UserError, match="holds files already"):
        copy_bundled_course(tmp_path)
