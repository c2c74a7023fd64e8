"""Confinement on Linux: Landlock decides which files a student's process can reach, and a seccomp
list of allowed system calls closes what Landlock leaves open, such as signals, UDP and chmod.

Each layer is used wherever the machine has it, with or without the other.
"""

from __future__ import annotations

import ctypes
import os
import signal
import sys
from collections.abc import Iterator
from pathlib import Path

from grader.sandbox import landlock
from grader.sandbox.confinement import MIN_LANDLOCK_ABI

_PR_SET_PDEATHSIG, _PR_SET_SECCOMP, _PR_SET_NO_NEW_PRIVS, _SECCOMP_MODE_FILTER = 1, 22, 38, 2
_CLONE_NEWNET = 0x40000000

_SYSTEM_FILES = """/etc/ld.so.cache /etc/localtime /dev/urandom
    /usr/share/fonts /usr/local/share/fonts /usr/share/zoneinfo"""


class Jail:
    """Prepared once in the server, so that a forked child only has to step in."""

    def __init__(self) -> None:
        self.is_complete = False
        self._abi = landlock.abi()
        self._system = [*_python_and_system()] if self._abi else []
        self._rules: landlock.Ruleset | None = None
        self._rules_are_for: tuple[str, frozenset[str]] | None = None
        self._filter = b""

    def prepare(self, scratch: str, packages: frozenset[str], system_calls: bytes) -> None:
        """Reading of Python and of the files of `packages`; writing in `scratch` alone."""
        self._filter = system_calls
        self.is_complete = self._abi >= MIN_LANDLOCK_ABI and bool(system_calls)
        if self._abi and self._rules_are_for != (scratch, packages):
            if self._rules:
                self._rules.close()
            self._rules = _rules(scratch, [*self._system, *packages])
            self._rules_are_for = scratch, packages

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
        if self._rules:
            self._rules.enforce()
        if self._filter:
            program = _Program(len(self._filter) // 8, self._filter)
            required += [_prctl(_PR_SET_SECCOMP, _SECCOMP_MODE_FILTER, ctypes.addressof(program))]
        if self.is_complete and not all(required):
            raise OSError("prctl failed")


class _Program(ctypes.Structure):
    _fields_ = (("length", ctypes.c_ushort), ("instructions", ctypes.c_char_p))


def _rules(scratch: str, readable: list[str]) -> landlock.Ruleset:
    listing, reading = landlock.READ_DIR, landlock.READ_FILE
    writing = landlock.WRITE_FILE | landlock.TRUNCATE
    making = landlock.MAKE_REG | landlock.MAKE_DIR | landlock.REFER
    removing = landlock.REMOVE_FILE | landlock.REMOVE_DIR
    searched = {path.rpartition("/")[0] for path in readable}.intersection(sys.path)
    rights = dict.fromkeys(searched, listing)  # `import` lists the folder that it searches
    rights |= dict.fromkeys(readable, listing | reading)
    rights[os.devnull] = reading | writing
    rights[scratch] = listing | reading | writing | making | removing
    rules = landlock.Ruleset()
    for path, allowed in rights.items():
        rules.allow(path, allowed)
    return rules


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
