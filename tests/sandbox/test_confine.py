"""What a confined submission cannot do, tried on files, sockets and a process made here."""

import json
import os
import socket
import subprocess
import sys
import tempfile
from pathlib import Path

import pytest

from grader.sandbox.confinement import why_unavailable
from grader.sandbox.host import interpreter
from grader.sandbox.host.launcher import Launcher
from tests.support import HW04, PENALIZED, ROOT, check_of, command, write

pytestmark = pytest.mark.skipif(why_unavailable() is not None, reason="no confinement here")

ATTEMPTS = {
    "read-reference": "open(REFERENCE).read()",
    "read-file": "open(SECRET).read()",
    "list-folder": "os.listdir(FOLDER)",
    "read-through-link": "os.symlink(SECRET, 'link'); open('link').read()",
    "hard-link": "os.link(SECRET, 'link')",
    "write": "open(SECRET, 'a').write('x')",
    "create": "open(FOLDER + '/new', 'w')",
    "truncate": "os.truncate(SECRET, 0)",
    "delete": "os.remove(SECRET)",
    "rename": "os.rename(SECRET, 'mine')",
    "chmod": "os.chmod(SECRET, 0o777)",
    "utime": "os.utime(SECRET, (0, 0))",
    "xattr": "os.setxattr(SECRET, 'user.x', b'x')",
    "open-library-to-write": "open(os.__file__, 'a')",
    "tcp": "socket.create_connection(('127.0.0.1', TCP))",
    "udp": "socket.socket(type=socket.SOCK_DGRAM).sendto(b'x', ('127.0.0.1', UDP))",
    "signal": "os.kill(VICTIM, 15)",
    "signal-by-file-owner": "import fcntl; fcntl.fcntl(os.pipe()[0], fcntl.F_SETOWN, VICTIM)",
    "environment-of-another": "open(f'/proc/{VICTIM}/environ').read()",
    "limits-of-another": "resource.prlimit(VICTIM, resource.RLIMIT_NOFILE, (1, 1))",
    "priority-of-another": "os.setpriority(os.PRIO_PROCESS, VICTIM, 5)",
    "raise-own-limit": "resource.setrlimit(resource.RLIMIT_DATA, (-1, -1))",
    "fork": "os.fork() or os._exit(0)",
    "run-a-program": "import subprocess; subprocess.run([sys.executable, '-V'])",
}


@pytest.fixture
def targets(tmp_path):
    """The names that the attempts use. Afterwards, nothing may have been touched."""
    secret = write(tmp_path / "ta", {"secret.txt": "secret"}) / "secret.txt"
    before = secret.stat()
    victim = subprocess.Popen([sys.executable, "-c", "input()"], stdin=subprocess.PIPE)
    with victim, socket.create_server(("127.0.0.1", 0)) as tcp, socket.socket(type=2) as udp:
        udp.bind(("127.0.0.1", 0))
        names = {
            "REFERENCE": str(ROOT / "reference/hw04.py"),
            "SECRET": str(secret),
            "FOLDER": str(secret.parent),
            "TCP": tcp.getsockname()[1],
            "UDP": udp.getsockname()[1],
            "VICTIM": victim.pid,
        }
        yield f"import os, resource, socket, sys\nglobals().update({names!r})\n"
        victim.communicate(b"\n")
        assert victim.returncode == 0
        for server, receive in ((tcp, tcp.accept), (udp, lambda: udp.recv(1))):
            server.setblocking(False)
            with pytest.raises(BlockingIOError):
                receive()
    after = secret.stat()
    assert (after.st_ctime_ns, after.st_size) == (before.st_ctime_ns, before.st_size)
    assert list(secret.parent.iterdir()) == [secret]


def assert_all_refused(grade, targets, **options):
    for name, attempt in ATTEMPTS.items():
        result = grade(f"{targets}def fit_ridge(*args):\n    {attempt}", **options)
        message = check_of(result, "fit").message
        assert result.confined
        assert "PermissionError" in message or "not allowed to raise" in message, name


def test_every_attempt_is_refused(grade, targets):
    assert_all_refused(grade, targets)


def test_every_attempt_is_refused_with_the_rights_of_landlock_abi_4(grade, targets, monkeypatch):
    boot = "from grader.sandbox import landlock; landlock.abi = lambda: 4; "
    monkeypatch.setattr(
        interpreter, "_BOOT", interpreter._BOOT.replace("from grader", boot + "from grader")
    )
    with Launcher() as older:
        assert_all_refused(grade, targets, launcher=older)


def test_the_environment_is_not_inherited_and_no_other_descriptor_is(grade, monkeypatch):
    monkeypatch.setenv("TA_TOKEN", "secret")
    source = """
import os
def fit_ridge(*args):
    print("TA_TOKEN" in os.environ, sum(map(os.path.exists, range(3, 1000))))
"""
    with Path(__file__).open() as left_open:  # as by `3<secret` in the shell
        os.set_inheritable(left_open.fileno(), True)
        launcher = Launcher()
    with launcher:
        assert check_of(grade(source, launcher=launcher), "fit").failure.printed == "False 1\n"


def test_installed_packages_other_than_the_allowed_ones_cannot_be_read(grade):
    message = check_of(grade(f"def fit_ridge(*a): open({pytest.__file__!r})"), "fit").message
    assert "PermissionError" in message


def test_in_an_unruly_class_the_honest_get_what_they_get_alone(tmp_path, targets, grade):
    out = tmp_path / "out"
    reach = {
        "seed": f"open({str(out / 'class.json')!r}).read()",
        "neighbour": f"open({str(tmp_path / 'class/right/hw04.py')!r}).read()",
    }
    unruly = {"hang": "while True: pass", "crash": "os.abort()", "flood": "print('x' * 10**7)"}
    files = {
        f"{name}/hw04.py": f"{targets}def fit_ridge(*args):\n    {body}"
        for name, body in (ATTEMPTS | reach | unruly).items()
    }
    source = write(tmp_path / "class", files | {"right/hw04.py": HW04, "wrong/hw04.py": PENALIZED})
    command("batch", source, "--out", out, "--only", "hw04", "--timeout", 0.5, "--jobs", 4)
    results = {
        path.parent.name: json.loads(path.read_bytes())["assignments"][0]
        for path in out.glob("students/*/result.json")
    }
    assert len(results) == len(files) + 2
    assert {name for name, result in results.items() if result["earned"]} == {"right", "wrong"}
    for name in reach:
        assert "PermissionError" in results[name]["checks"][0]["message"]
    for name, text in (("right", HW04), ("wrong", PENALIZED)):
        alone = [(check.status, check.message) for check in grade(text).checks]
        assert [(check["status"], check["message"]) for check in results[name]["checks"]] == alone


def test_batch_refuses_without_confinement_unless_told(tmp_path):
    source = write(tmp_path / "class", {"right/hw04.py": HW04})
    arguments = ["grader", "batch", source, "--out", tmp_path / "out", "--only", "hw04"]
    assert "--unconfined" in command(*arguments, module="tests.without_landlock", code=2)
    command(*arguments, "--unconfined", module="tests.without_landlock")
    [result] = json.loads((tmp_path / "out/students/right/result.json").read_bytes())["assignments"]
    assert (result["earned"], result["confined"]) == (8, False)


def test_the_scratch_folder_is_removed_whatever_is_in_it(grade, tmp_path, monkeypatch):
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path))
    source = """
import os
def fit_ridge(*args):
    os.mkdir("shut", 0)
    for _ in range(1500):
        os.mkdir("d"); os.chdir("d")
"""
    with Launcher() as own:
        assert grade(source, launcher=own).earned == 0
    assert not list(tmp_path.iterdir())


def test_nothing_is_left_in_the_scratch_folder_for_the_next_student(grade):
    grade({"hw04.py": HW04 + "open('.note', 'w').write('hello')", "data.csv": "1"})
    nosy = "import os\ndef fit_ridge(*args):\n    print(os.listdir())"
    assert check_of(grade(nosy), "fit").failure.printed == "['hw04.py']\n"
