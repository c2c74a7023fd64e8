import io
import random
import stat
import struct
import zipfile

import pytest

from grader.lms.entries import list_folder
from grader.lms.unpack import MAX_ARCHIVE_ENTRIES, unpack
from grader.submission.read import MAX_FILE_BYTES, MAX_FILES, MB
from tests.classroom.small_course import write_tree, zipped

CENTRAL_RECORD = b"PK\x01\x02"


@pytest.fixture
def read(tmp_path):
    def read(files):
        folder = write_tree(tmp_path / "work", files)
        kept, problems = unpack(list_folder(folder, skip=tmp_path / "out"), None)
        return kept, " ".join(problem.en for problem in problems)

    return read


def patched(archive, offset, value):
    """The zip with one field of its last entry's central record overwritten."""
    start = archive.rindex(CENTRAL_RECORD) + offset
    return archive[:start] + value + archive[start + len(value) :]


def with_entry(info, content):
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w") as archive:
        archive.writestr("hw01.py", "ok")
        archive.writestr(info, content)
    return data.getvalue()


def test_zips_open_three_deep_and_no_deeper(read):
    third = zipped({"hw01.py": "ok", "d.zip": zipped({"hw02.py": ""})})
    files, problems = read({"a.zip": zipped({"b.zip": zipped({"c.zip": third})})})
    assert files == {"hw01.py": b"ok"}
    assert problems == "a/b/c/d.zip is nested in 3 archives already"


def test_documents_that_are_zips_stay_whole(read):
    report = zipped({"word/document.xml": ""})
    assert read({"report.docx": report}) == ({"report.docx": report}, "")


def test_backslashes_are_folders(read):
    files, _ = read({"a.zip": zipped({"w\\hw01.py": "", "w\\lib\\b.py": ""})})
    assert sorted(files) == ["hw01.py", "lib/b.py"]


@pytest.mark.parametrize("path", ["../hw02.py", "a/../../hw02.py", "/etc/hw02.py", "C:\\hw02.py"])
def test_a_path_that_leaves_its_folder(read, path):
    files, problems = read({"a.zip": with_entry(path, "")})
    assert files == {"hw01.py": b"ok"}
    assert "leaves its folder" in problems


def test_a_link_in_a_zip(read):
    link = zipfile.ZipInfo("hw02.py")
    link.external_attr = (stat.S_IFLNK | 0o777) << 16
    assert read({"a.zip": with_entry(link, "../other/hw02.py")}) == (
        {"hw01.py": b"ok"},
        "a/hw02.py is a symbolic link, which is not followed",
    )


def test_a_link_on_disk(read, tmp_path):
    write_tree(tmp_path, {"other/hw02.py": "theirs", "work/hw01.py": "ok"})
    (tmp_path / "work/hw02.py").symlink_to(tmp_path / "other/hw02.py")
    assert read({}) == ({"hw01.py": b"ok"}, "hw02.py is a symbolic link, which is not followed")


@pytest.mark.parametrize(
    ("offset", "value", "cause"),
    [
        (8, struct.pack("<H", 1), "is encrypted"),
        (10, struct.pack("<H", zipfile.ZIP_BZIP2), "is compressed in an unusual way"),
        (16, b"\0\0\0\0", "is damaged"),  # its checksum
        (24, struct.pack("<I", 10), "is damaged"),  # a bomb that understates its size
        (24, struct.pack("<I", MAX_FILE_BYTES + 1), "is over 50 MB"),
    ],
)
def test_one_bad_entry_costs_only_itself(read, offset, value, cause):
    archive = patched(zipped({"hw01.py": "ok", "hw02.py": "0" * MB}), offset, value)
    files, problems = read({"a.zip": archive})
    assert files == {"hw01.py": b"ok"}
    assert problems.startswith(f"a/hw02.py {cause}")


def test_a_bomb_of_many_parts_stops_at_the_total_and_spares_the_code(read):
    part = bytes(40 * MB)
    files, problems = read({"a.zip": zipped({"1": part, "2": part, "3": part, "hw01.py": "ok"})})
    assert sorted(files) == ["1", "2", "hw01.py"]
    assert problems == "a/3 takes the work over 2000 files or 100 MB and was left out"


def test_too_many_files_are_told_once(read):
    files, problems = read({"a.zip": zipped({f"{n}.txt": "" for n in range(MAX_FILES + 9)})})
    assert len(files) == MAX_FILES
    assert problems.count("over 2000 files") == 1


def test_too_many_entries_are_not_even_listed(read):
    assert read({"a.zip": CENTRAL_RECORD * (MAX_ARCHIVE_ENTRIES + 1)}) == (
        {},
        "a.zip has over 50000 entries",
    )


def test_other_archives_are_kept_for_the_ta_to_open(read):
    assert read({"work.rar": "Rar!"}) == (
        {"work.rar": b"Rar!"},
        "work.rar is an archive but not a zip: unpack it by hand",
    )


def test_a_name_cannot_be_both_a_file_and_a_folder(read):
    files, problems = read({"a.zip": zipped({"lib/hw01.py": "", "lib": "x", "b.py": ""})})
    assert sorted(files) == ["b.py", "lib/hw01.py"]
    assert "a/lib is there twice" in problems


def test_random_damage_never_raises_and_never_alters_a_file(read):
    rng = random.Random(1)
    contents = {"hw01.py": b"print(1)\n" * 20, "作业.md": b"words"}
    intact = zipped(contents)
    flagged = 0
    for _ in range(400):
        damaged = bytearray(intact)
        for _ in range(rng.randint(1, 3)):
            damaged[rng.randrange(len(damaged))] = rng.randrange(256)
        files, problems = read({"a.zip": bytes(damaged)})
        assert set(files.values()) <= set(contents.values())
        flagged += bool(problems)
    assert flagged > 100
