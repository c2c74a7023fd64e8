"""Starts a new Python that inherits nothing which could hold a secret or change a verdict.

A check waits for the fork server more than for anything else, so this imports next to nothing.
"""

from __future__ import annotations

import _socket
import contextlib
import os
import sys

_BOOT = (
    "import gc, os, sys; gc.disable(); os.chdir(os.sep); _, own, *paths = sys.argv; "
    "sys.path[:0] = [own] * (own not in sys.path + paths); "
    "sys.path += [path for path in paths if path not in sys.path]; "
    "from grader.sandbox.guest import server; server.{}"
)
_WINDOWS_NEEDS = ("SYSTEMROOT", "WINDIR", "PATH", "USERPROFILE", "LOCALAPPDATA", "TEMP")
_SIGINT, _SIGKILL = 2, 9


def command(entry: str) -> list[str]:
    own = os.path.realpath(f"{__file__}/../../../..")
    return [
        sys.executable,
        "-P",
        "-X",
        "utf8",
        "-c",
        _BOOT.format(entry),
        own,
        *filter(None, sys.path),
    ]


def environment() -> dict[str, str]:
    fixed = dict.fromkeys(("OPENBLAS_NUM_THREADS", "OMP_NUM_THREADS", "MKL_NUM_THREADS"), "1")
    fixed |= {
        "PYTHONHASHSEED": "0",
        "MPLBACKEND": "Agg",
        "TQDM_DISABLE": "1",  # its bars would crowd out the student's own prints
        # Kept between runs, because Matplotlib takes seconds to list the fonts.
        "MPLCONFIGDIR": os.path.expanduser("~/.cache/ridge-grader/matplotlib"),  # noqa: PTH111
    }
    kept = _WINDOWS_NEEDS if sys.platform == "win32" else ("LD_LIBRARY_PATH", "OPENBLAS_CORETYPE")
    return fixed | {name: os.environ[name] for name in kept if name in os.environ}


class ForkServer:
    """For Linux. `for_many` starts more slowly, so that each process then has less to import."""

    def __init__(self, for_many: bool = True) -> None:
        assert sys.platform == "linux"
        ours, theirs = _socket.socketpair(_socket.AF_UNIX, _socket.SOCK_SEQPACKET)
        self.control = ours.detach()  # a descriptor, for a launcher to take over
        self._code: int | None = None
        self._pid = os.posix_spawn(
            sys.executable,
            command(f"fork_workers({for_many})"),
            environment(),
            file_actions=[
                (os.POSIX_SPAWN_DUP2, theirs.fileno(), 0),
                (os.POSIX_SPAWN_OPEN, 1, os.devnull, os.O_WRONLY, 0),
            ],
            setsigmask=[_SIGINT],  # until it has left the terminal, as not every build has `setsid`
        )
        theirs.close()

    def end(self) -> int:
        """Its exit code, which is its own if it had ended already."""
        if self._code is None:
            self._code = -_SIGKILL
            with contextlib.suppress(OSError):
                os.kill(self._pid, _SIGKILL)
                self._code = os.waitstatus_to_exitcode(os.waitpid(self._pid, 0)[1])
        return self._code
