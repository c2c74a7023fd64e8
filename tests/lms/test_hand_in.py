import io
import random
import stat
import struct
import sys
import tarfile
import zipfile

import pytest

from grader.lms import hand_in
from grader.lms.hand_in import MAX_ARCHIVE_ENTRIES, HandIn
from grader.lms.listing import list_folder
from grader.submission.read import MAX_FILE_BYTES, MAX_FILES, MB
from tests.lms.samples import needs_libarchive, packed, rar, rar5, tarred
from tests.support import write_tree, zipped

CENTRAL_RECORD = b"PK\x01\x02"


@pytest.fixture
def read(tmp_path):
    def read(files):
        """The files, without an archive that came back unopened, and the problems."""
        folder = write_tree(tmp_path / "work", files)
        entries = tuple(list_folder(folder, skip=tmp_path / "out"))
        kept, problems = HandIn(name="work", label="work", entries=entries).read()
        kept = {
            name: data for name, data in kept.items() if files.get(name) != data or not problems
        }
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


@pytest.mark.skipif(sys.platform == "win32", reason="links need special rights")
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


WORK = {"作业/hw01.py": b"print(1)\n" * 50, "作业/lib/b.py": b""}
UNPACKED = {"hw01.py": b"print(1)\n" * 50, "lib/b.py": b""}


@pytest.mark.parametrize("name", ["a.7z", "a.tar", "a.tar.gz", "a.tgz", "a.tar.bz2", "a.tar.xz"])
def test_other_archives_are_opened(read, tmp_path, name):
    clutter = {"作业/.git/HEAD": b"", "作业/env/pyvenv.cfg": b"", "作业/env/bin/tool.py": b""}
    assert read({name: packed(tmp_path / name, WORK | clutter).read_bytes()}) == (UNPACKED, "")


@needs_libarchive
@pytest.mark.parametrize("name", ["a.rar", "renamed.zip"])
def test_a_rar_is_opened_whatever_it_is_called(read, name):
    assert read({name: rar({"w/hw01.py": b"ok", "w/b.zip": zipped({"b.py": ""})})}) == (
        {"hw01.py": b"ok", "b/b.py": b""},
        "",
    )


@needs_libarchive
def test_a_rar_5_with_folders_is_opened(read):
    folder = "作业 [1]"
    archive = rar5({f"{folder}/hw01.py": b"x = 12345", f"{folder}/b.py": b"", folder: None})
    assert read({"a.rar": archive}) == ({"hw01.py": b"x = 12345", "b.py": b""}, "")


@needs_libarchive
def test_a_rar_that_is_cut_short_gives_no_file(read):
    files, problems = read({"a.rar": rar({"hw01.py": b"x = 1234567890"})[:-12]})
    assert (files, problems[:16]) == ({}, "a.rar is damaged")


def test_a_damaged_7z_gives_no_altered_file(read, tmp_path):
    noise = random.Random(1).randbytes(2000)
    archive = bytearray(packed(tmp_path / "a.7z", {"work/hw01.py": noise}).read_bytes())
    archive[2000] ^= 1
    files, problems = read({"a.7z": bytes(archive)})
    assert (files, problems[:15]) == ({}, "a.7z is damaged")


def test_a_damaged_tar_gives_no_altered_file(read):
    archive = bytearray(tarred(WORK, "gz"))
    archive[-6] ^= 1  # its checksum
    assert read({"a.tgz": bytes(archive)}) == (
        {},
        "a.tgz is damaged or is not an archive: ask for it again",
    )


@pytest.mark.skipif(sys.platform != "linux", reason="the other systems come with the tool")
def test_without_libarchive_the_problem_says_what_to_install(read, monkeypatch):
    monkeypatch.setenv("PATH", "")
    files, problems = read({"a.rar": rar({"hw02.py": b""}), "b.tgz": tarred({"b.py": ""}, "gz")})
    assert files == {"b/b.py": b""}
    assert problems.startswith("a.rar needs `bsdtar` to open: install it (`sudo apt install liba")


def test_an_archive_that_cannot_be_opened_is_kept_for_the_ta(tmp_path):
    entries = list_folder(write_tree(tmp_path, {"a.rar": "Rar!"}), skip=tmp_path / "out")
    files, problems = HandIn(name="a.rar", label="a", entries=tuple(entries)).read()
    assert (files, len(problems)) == ({"a.rar": b"Rar!"}, 1)


def test_a_tar_is_held_to_the_rules_of_a_zip(read):
    link = tarfile.TarInfo("hw02.py")
    link.type, link.linkname = tarfile.SYMTYPE, "other/hw02.py"
    files, problems = read({"a.tar": tarred({"hw01.py": b"ok", "../hw03.py": b"", link: b""})})
    assert files == {"hw01.py": b"ok"}
    assert "a/hw02.py is a symbolic link" in problems
    assert "a/../hw03.py is a path that leaves its folder" in problems


@pytest.mark.parametrize("name", ["a.7z", "a.tar.gz"])
def test_unpacking_stops_at_the_limit(read, tmp_path, monkeypatch, name):
    monkeypatch.setattr(hand_in, "MAX_UNPACKED_BYTES", MB)
    archive = packed(tmp_path / name, {"zeros": bytes(MB + 1)}).read_bytes()
    assert read({name: archive}) == ({}, f"{name} unpacks to over 1 MB")


def test_a_tar_header_is_not_read_without_bound(read):
    member = tarfile.TarInfo("hw01.py")
    member.pax_headers = {"comment": "x" * 2 * MB}
    assert read({"a.tgz": tarred({member: b""}, "gz")})[1].startswith("a.tgz is damaged")


def test_names_that_no_disk_could_hold_together_are_all_kept(read):
    long = "长" * 90 + ".py"
    archive = zipped({"data": "x", "data/a.csv": "", long: "", "hw01.py": "zipped"})
    assert read({"a.zip": archive, "a/hw01.py": "loose"}) == (
        {
            "hw01.py": b"loose",
            "hw01 (2).py": b"zipped",
            "data (2)": b"x",
            "data/a.csv": b"",
            long: b"",
        },
        "",
    )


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
