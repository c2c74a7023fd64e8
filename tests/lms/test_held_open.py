"""A TA's week through the real command, with files held open as Excel holds them."""

import contextlib
import sys

import pytest

from tests.lms.conftest import ROSTER, WORK, read_csv
from tests.support import command, write_tree, zipped

pytestmark = pytest.mark.skipif(sys.platform != "win32", reason="only Windows holds files")


@contextlib.contextmanager
def in_excel(*paths):
    """Open for writing, and others may only read."""
    import _winapi

    access, share_read = _winapi.GENERIC_READ | _winapi.GENERIC_WRITE, 1
    with contextlib.ExitStack() as stack:
        for path in paths:
            handle = _winapi.CreateFile(
                str(path), access, share_read, 0, _winapi.OPEN_EXISTING, 0, 0
            )
            stack.callback(_winapi.CloseHandle, handle)
        yield


def test_no_command_loses_anything_to_a_file_that_excel_holds(tmp_path, small_course):
    files = {
        "作业.zip": zipped(WORK),
        "late.zip": zipped({"0004-王五/hw02.py": WORK["0002-张三/hw02.py"]}),
        "名单.csv": ROSTER.encode("gbk"),
        "marks.csv": "id,hw01\n0001,2\n0002,1\n",
        "registrar.csv": "学号,成绩\r\n0001,\r\n0002,\r\n0004,\r\n".encode("gbk"),
    }
    write_tree(tmp_path, files)
    out, table = tmp_path / "班级 1", tmp_path / "registrar.csv"
    batch = "--out", out, "--only", "hw01,hw02", "--unconfined"
    first = "--course", small_course.root, "--roster", tmp_path / "名单.csv", "--lang", "en"
    command("batch", tmp_path / "作业.zip", *batch, *first)
    before = (out / "gradebook.csv").read_bytes()

    with in_excel(out / "gradebook.csv", out / "gradebook.xlsx", tmp_path / "marks.csv", table):
        for words in (
            ("batch", tmp_path / "late.zip", *batch),
            ("decide", out, "adjust", "0002", "hw02", "--by", "-1", "--reason", "抄袭"),
            ("mark", out, tmp_path / "marks.csv"),
        ):
            assert "gradebook.csv is open in another program" in command(*words)
        refusal = command("export", out, table, "--for", "table", code=2)
        assert "registrar.csv is open in another program" in refusal
    assert (out / "gradebook.csv").read_bytes() == before
    assert not [*tmp_path.rglob("*.tmp")]

    assert "Closed: hw01, hw02" in command("export", out, table, "--for", "table")
    assert table.read_bytes().decode("gbk").split() == ["学号,成绩", "0001,9", "0002,6", "0004,4"]
    command("status", out)
    assert [row["total_required"] for row in read_csv(out / "gradebook.csv")] == [
        "9",
        "6",
        "0",
        "4",
    ]
