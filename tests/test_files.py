import os
import stat
import sys
import threading

import pytest

from grader.files import HeldOpenError, write_atomically

posix = pytest.mark.skipif(sys.platform == "win32", reason="Windows has no such files")


@posix
def test_a_link_stays_a_link_and_its_file_keeps_its_permissions(tmp_path):
    real, link = tmp_path / "real", tmp_path / "link"
    real.touch(0o600)
    link.symlink_to(real)
    write_atomically(link, b"new")
    assert (link.is_symlink(), real.read_bytes()) == (True, b"new")
    assert stat.S_IMODE(real.stat().st_mode) == 0o600


@posix
def test_a_pipe_is_written_through(tmp_path):
    os.mkfifo(pipe := tmp_path / "pipe")
    writer = threading.Thread(target=write_atomically, args=(pipe, b"new"))
    writer.start()
    assert (pipe.read_bytes(), pipe.is_fifo()) == (b"new", True)
    writer.join()


def test_a_folder_is_refused_by_its_own_name(tmp_path):
    with pytest.raises(OSError) as caught:
        write_atomically(tmp_path, b"new")
    assert caught.value.filename == str(tmp_path)


@pytest.mark.skipif(sys.platform != "win32", reason="only Windows holds files")
def test_a_file_that_is_held_open_is_left_whole_and_named(tmp_path):
    path = tmp_path / "gradebook.csv"
    path.write_bytes(b"old")
    with path.open("rb"), pytest.raises(HeldOpenError, match=r"gradebook\.csv is open in another"):
        write_atomically(path, b"new")
    assert [it.read_bytes() for it in tmp_path.iterdir()] == [b"old"]
    write_atomically(path, b"new")
    assert path.read_bytes() == b"new"
