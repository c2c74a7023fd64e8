"""Confinement on Linux: Landlock decides which files a student's process can reach, and a seccomp
list of allowed system calls closes what Landlock leaves open, such as signals, UDP and chmod.

Each layer is used wherever the machine has it, with or without the other.
"""

from __future__ import annotations

import ctypes
import os
import signal
import stat
import sys
from collections.abc import Iterator
from pathlib import Path

from grader.sandbox.confinement import MIN_LANDLOCK_ABI, landlock_abi

_PR_SET_PDEATHSIG, _PR_SET_SECCOMP, _PR_SET_NO_NEW_PRIVS, _SECCOMP_MODE_FILTER = 1, 22, 38, 2
_CLONE_NEWNET = 0x40000000

_SYSTEM_FILES = """/etc/ld.so.cache /etc/localtime /dev/urandom
    /usr/share/fonts /usr/local/share/fonts /usr/share/zoneinfo"""


class Jail:
    """Prepared once in the server, so that a forked child only has to step in."""

    def __init__(self) -> None:
        self.is_complete = False
        self._abi = landlock_abi()
        self._landlock = _Landlock() if self._abi else None
        self._filter = b""

    def prepare(self, scratch: str, packages: frozenset[str], system_calls: bytes) -> None:
        """Reading of Python and of the files of `packages`; writing in `scratch` alone."""
        self._filter = system_calls
        self.is_complete = self._abi >= MIN_LANDLOCK_ABI and bool(system_calls)
        if self._landlock:
            self._landlock.prepare(scratch, packages)

    def enter(self, user: int | None) -> None:
        """`user` is a user id for root to become where a layer is missing."""
        if user is not None and not self.is_complete:
            ctypes.pythonapi.unshare(_CLONE_NEWNET)  # most containers refuse this
            os.setgroups([])
            os.setgid(user)
            os.setuid(user)
        required = [
            _prctl(_PR_SET_PDEATHSIG, signal.SIGKILL),
            _prctl(_PR_SET_NO_NEW_PRIVS, 1),
        ]
        if self._landlock:
            self._landlock.enter()
        if self._filter:
            program = _Program(len(self._filter) // 8, self._filter)
            required += [_prctl(_PR_SET_SECCOMP, _SECCOMP_MODE_FILTER, ctypes.addressof(program))]
        if self.is_complete and not all(required):
            raise OSError("prctl failed")


class _Program(ctypes.Structure):
    _fields_ = (("length", ctypes.c_ushort), ("instructions", ctypes.c_char_p))


class _Landlock:
    def __init__(self) -> None:
        from py_landlock import AccessFs, abi, get_abi_version, landlock_sys

        version = get_abi_version()
        self._calls = landlock_sys
        self._handled = landlock_sys.RulesetAttr(
            handled_access_fs=abi.get_supported_fs(version),
            handled_access_net=abi.get_supported_net(version),
        )
        self._list = AccessFs.READ_DIR
        self._read = AccessFs.READ_FILE
        self._write = AccessFs.WRITE_FILE | AccessFs.TRUNCATE
        self._make = AccessFs.MAKE_REG | AccessFs.MAKE_DIR | AccessFs.REFER
        self._remove = AccessFs.REMOVE_FILE | AccessFs.REMOVE_DIR
        self._prepared_for: tuple[str, frozenset[str]] | None = None
        self._ruleset = -1
        self._system = list(_python_and_system())

    def prepare(self, scratch: str, packages: frozenset[str]) -> None:
        if self._prepared_for == (scratch, packages):
            return
        if self._prepared_for:
            os.close(self._ruleset)
        self._prepared_for = scratch, packages
        self._ruleset = ruleset = self._calls.create_ruleset(self._handled)
        own = self._list | self._read | self._write | self._make | self._remove
        readable = [*self._system, *packages]
        searched = {path.rpartition("/")[0] for path in readable}.intersection(sys.path)
        rules = dict.fromkeys(searched, self._list)  # `import` lists the folder that it searches
        rules |= dict.fromkeys(readable, self._list | self._read)
        rules |= {os.devnull: self._read | self._write, scratch: own}
        for path, access in rules.items():
            try:
                descriptor = os.open(path, os.O_PATH)
            except OSError:
                continue
            allowed = int(access) & self._handled.handled_access_fs
            if not stat.S_ISDIR(os.fstat(descriptor).st_mode):
                allowed &= ~int(self._list)
            rule = self._calls.PathBeneathAttr(allowed_access=allowed, parent_fd=descriptor)
            self._calls.add_rule(ruleset, rule)
            os.close(descriptor)

    def enter(self) -> None:
        self._calls.restrict_self(self._calls.RulesetFd(self._ruleset), None)
        os.close(self._ruleset)  # or the student could add to the next student's rules


def _python_and_system() -> Iterator[str]:
    """Landlock cannot deny, so a folder that may hold installed packages is allowed in parts."""
    yield from _SYSTEM_FILES.split()
    standard = os.scandir(Path(signal.__file__).parent)
    yield from (entry.path for entry in standard if not entry.name.endswith("-packages"))
    mapped = Path("/proc/self/maps").read_text().splitlines()
    libc = {Path(line.split(maxsplit=5)[5]).parent for line in mapped if "/libc" in line}
    for folder in {*libc, Path(sys.base_prefix, "lib")}:
        yield from map(str, folder.glob("*.so*") if any(folder.glob("python*")) else [folder])


def _prctl(option: int, first: int, second: int = 0) -> bool:
    arguments = map(ctypes.c_ulong, (option, first, second, 0, 0))
    return bool(ctypes.pythonapi.prctl(*arguments) == 0)
