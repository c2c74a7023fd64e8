import json
import random
import re
import stat
import sys
import unicodedata

import pytest

from grader.classroom.folder import ClassFolder
from grader.classroom.lock import locked
from grader.classroom.student import Student
from grader.text import UserError
from tests.classroom.small_course import write_tree


@pytest.fixture
def folder(out):
    with ClassFolder.for_batch(out, "en") as folder:
        return folder


def test_the_seed_is_made_once_and_kept_private(folder, tmp_path):
    with ClassFolder.for_batch(folder.root, "zh") as again:
        assert (again.seed, again.language) == (folder.seed, "en")
    with ClassFolder.for_batch(tmp_path / "other", "en") as other:
        assert other.seed != folder.seed
    assert len(folder.settings.seed) == 32
    if sys.platform != "win32":
        assert stat.S_IMODE((folder.root / "class.json").stat().st_mode) == 0o600


def test_someone_elses_folder_is_left_alone(out):
    write_tree(out, {"thesis.tex": ""})
    with pytest.raises(UserError, match="neither empty nor"), ClassFolder.for_batch(out, "en"):
        pass
    with pytest.raises(UserError, match="not a class folder"):
        ClassFolder.open(out)
    assert [path.name for path in out.iterdir()] == ["thesis.tex"]


@pytest.mark.parametrize(
    ("content", "cause"), [(json.dumps({"format": 2}), "newer grader"), ("{", "damaged")]
)
def test_a_newer_or_damaged_record_is_refused(folder, content, cause):
    write_tree(folder.root, {"class.json": content, "students/li/student.json": content})
    with pytest.raises(UserError, match=cause):
        ClassFolder.open(folder.root)
    with pytest.raises(UserError, match=cause):
        folder.students()


def test_a_lock_keeps_out_its_own_name_only_while_held(folder):
    with (
        locked(folder.root, "a", wait=0),
        locked(folder.root, "b", wait=0),
        pytest.raises(UserError, match="Another grader command"),
        locked(folder.root, "a", wait=0),
    ):
        pass
    with locked(folder.root, "a", wait=0):
        pass


def test_any_id_gets_a_folder_of_its_own_that_every_system_allows(folder):
    rng = random.Random(2)
    pieces = [
        "li",
        "Li",
        "..",
        ".",
        "/",
        "\\",
        " ",
        "CON",
        "é",
        "e\u0301",
        "张",
        ":",
        "~",
        "x" * 99,
    ]
    ids = {"".join(rng.choices(pieces, k=rng.randint(1, 3))) for _ in range(400)}
    for some in (sorted(ids)[::2], sorted(ids)[1::2]):
        folder.make_room(some)
        for id in some:
            folder.save_student(Student(id=id))
    assert [student.id for student in folder.students()] == sorted(ids)
    assert {folder.home(id).parent for id in ids} == {folder.root / "students"}
    names = [folder.home(id).name for id in ids]
    assert len({unicodedata.normalize("NFD", name).lower() for name in names}) == len(ids)
    for name in names:
        assert len(name.encode()) <= 255
        assert not re.search(r'[<>:"/\\|?*]|[. ]$|^(?i:con) *(\.|$)', name)


@pytest.mark.parametrize("id", ["0017", "Li Wei", "张三", "z@x.cn", "canvas-101"])
def test_an_ordinary_id_is_its_folders_name(folder, id):
    assert folder.home(id) == folder.root / "students" / id


def test_a_replaced_file_is_still_kept(folder):
    first = folder.keep("li", {"a/hw01.py": b"one"})
    second = folder.keep("li", {"a/hw01.py": b"two"})
    assert folder.files("li", first) == {"a/hw01.py": b"one"}
    assert folder.files("li", second) == {"a/hw01.py": b"two"}
