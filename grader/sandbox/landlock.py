"""The three system calls of landlock(7), for Linux.

The bindings on PyPI look for libc by running `ldconfig`, which every check would wait for.
"""

from __future__ import annotations

import ctypes
import os
import stat
import struct

WRITE_FILE, READ_FILE, READ_DIR, REMOVE_DIR, REMOVE_FILE = (1 << bit for bit in range(1, 6))
MAKE_DIR, MAKE_REG, REFER, TRUNCATE = (1 << bit for bit in (7, 8, 13, 14))

_CREATE_RULESET, _ADD_RULE, _RESTRICT_SELF = 444, 445, 446
_ASK_FOR_VERSION = _PATH_BENEATH = 1
_FILE_RIGHTS = (0, 13, 14, 15, 15, 16)  # how many there are, in each version up to the fifth
_FIRST_WITH_TCP, _BIND_AND_CONNECT = 4, 0b11

_libc = ctypes.CDLL(None, use_errno=True)


def abi() -> int:
    """The kernel's version of Landlock, or 0 where it has none."""
    try:
        return _call(_CREATE_RULESET, 0, 0, _ASK_FOR_VERSION)
    except OSError:
        return 0


class Ruleset:
    """Denies TCP and every right to files that this kernel knows, but for what `allow` is given."""

    def __init__(self) -> None:
        version = abi()
        self._handled = (1 << _FILE_RIGHTS[min(version, len(_FILE_RIGHTS) - 1)]) - 1
        tcp = _BIND_AND_CONNECT if version >= _FIRST_WITH_TCP else 0
        handled = struct.pack("=QQ", self._handled, tcp)
        self._descriptor = _call(_CREATE_RULESET, handled, len(handled), 0)

    def allow(self, path: str, rights: int) -> None:
        """On a file, or on all that is beneath a folder. A path that is not there is left out."""
        try:
            descriptor = os.open(path, os.O_PATH)
        except OSError:
            return
        if not stat.S_ISDIR(os.fstat(descriptor).st_mode):
            rights &= ~READ_DIR
        rule = struct.pack("=Qi", rights & self._handled, descriptor)
        _call(_ADD_RULE, self._descriptor, _PATH_BENEATH, rule, 0)
        os.close(descriptor)

    def enforce(self) -> None:
        """On this process, for good."""
        _call(_RESTRICT_SELF, self._descriptor, 0)
        self.close()  # or the student could add to the next student's rules

    def close(self) -> None:
        os.close(self._descriptor)


def _call(*args: int | bytes) -> int:
    result = _libc.syscall(*(ctypes.c_long(arg) if isinstance(arg, int) else arg for arg in args))
    if result < 0:
        raise OSError(ctypes.get_errno(), os.strerror(ctypes.get_errno()))
    return int(result)
