"""The `grader` command."""

from __future__ import annotations

import contextlib
import gc
import io
import os
import sys

from grader.sandbox.host.launcher import Launcher


def main() -> None:
    # The matrices are tiny, and starting a thread for each core costs more than all the algebra.
    os.environ["OPENBLAS_NUM_THREADS"] = "1"
    gc.set_threshold(100_000)  # a command is mostly imports, which leave nothing to collect
    # The student's process loads NumPy on another core, while this one loads everything else.
    launcher = Launcher() if sys.argv[1:2] == ["check"] else None
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            with contextlib.suppress(ValueError):
                stream.reconfigure(errors="replace")
    try:
        from grader.cli.commands import grader

        grader(prog_name="grader", obj=launcher)
    except KeyboardInterrupt:  # before any command could say so itself
        sys.exit(2)
    except SystemExit as ending:
        if launcher and isinstance(ending.code, int):
            with contextlib.suppress(OSError):
                sys.stdout.flush()
            os._exit(ending.code)  # all is written, and unloading the modules would take 20 ms
        gc.freeze()  # spares the collections at exit
        raise
