"""Sets the process up and runs the command. `benchmarks/speed_tricks.py` weighs each trick here."""

from __future__ import annotations

import atexit
import contextlib
import gc
import io
import os
import sys

from grader.sandbox.host.interpreter import ForkServer


def run() -> None:
    # The matrices are tiny, and starting a thread for each core costs more than all the algebra.
    os.environ["OPENBLAS_NUM_THREADS"] = "1"
    command = "".join(sys.argv[1:2])
    # A command is mostly imports, which leave nothing to collect, on the way or at exit.
    # A check of wrong work passes 100,000, and so does reading a large class's record.
    gc.set_threshold(300_000 if command in ("check", "status", "decide") else 100_000)
    atexit.register(gc.freeze)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            with contextlib.suppress(ValueError):
                stream.reconfigure(errors="replace")
    with contextlib.ExitStack() as stack:
        launcher = None
        if _may_run_students_code(command):
            # The student's process loads NumPy on another core while this one loads the rest.
            for_many = command in ("batch", "regrade") or "--watch" in sys.argv
            server = ForkServer(for_many) if sys.platform == "linux" else None
            from grader.sandbox.host.launcher import Launcher

            launcher = stack.enter_context(Launcher(server=server))
        from grader.cli.commands import grader

        grader(prog_name="grader", obj=launcher)


def _may_run_students_code(command: str) -> bool:
    """Only on Linux can a class's workers share what is started here."""
    is_assign = command == "decide" and "assign" in sys.argv
    is_for_a_class = is_assign or command in ("batch", "regrade")
    return command == "check" or (is_for_a_class and sys.platform == "linux")
