"""What each way of speeding up `grader check` buys.

python benchmarks/speed_tricks.py [ROUNDS]

Each row runs the command with one trick taken away or added. A trick buys the share of the time
without it that it saves. Run it from a wheel, which has the stored key.
"""

import statistics
import sys

from check_speed import EXAMPLES, seconds

EARLY = """\
from grader.sandbox.host.interpreter import ForkServer
server = ForkServer(for_many=False)
from grader.sandbox.host.launcher import Launcher
early = Launcher(server=server)"""
# For each trick, in the order in which they run: the statement with it, and without it.
TRICKS = {
    "one BLAS thread": ('os.environ["OPENBLAS_NUM_THREADS"] = "1"', ""),
    "fewer collections": ("gc.set_threshold(300_000); atexit.register(gc.freeze)", ""),
    "the early server": (EARLY, ""),
    "the late judge": ("", "import grader.judge.assess"),
    "the stored key": ("", 'options = ["--seed", "1"]'),
    "a background import": ('threading.Thread(target=__import__, args=["numpy"]).start()', ""),
    "os._exit": ("atexit.register(lambda: sys.stdout.flush() or os._exit(0))", ""),
}
KEPT = TRICKS.keys() - {"a background import", "os._exit"}
PROGRAM = """\
import atexit, contextlib, gc, os, sys, threading
os.environ.pop("OPENBLAS_NUM_THREADS", None)
early, options = None, []
{}
from grader.cli.commands import grader
with early or contextlib.nullcontext():
    grader(["check", sys.argv[1], *options], obj=early)
"""


def command(tricks: set[str]) -> list[str]:
    statements = "\n".join(pair[name not in tricks] for name, pair in TRICKS.items())
    program = PROGRAM.format(statements)
    return [sys.executable, "-c", program, str(EXAMPLES / "20260001-plain-lists")]


def main(rounds: int) -> None:
    commands = [command(KEPT), *(command(KEPT ^ {name}) for name in TRICKS)]
    times = [[seconds(each) for each in commands] for _ in range(rounds)]
    ours, *others = (statistics.median(column) for column in zip(*times, strict=True))
    print(f"{'as it is':24} {ours * 1000:5.0f} ms")
    for name, other in zip(TRICKS, others, strict=True):
        with_it, without = (ours, other) if name in KEPT else (other, ours)
        state = "kept" if name in KEPT else "not used"
        print(f"{name:24} {other * 1000:5.0f} ms  buys {1 - with_it / without:4.0%}  {state}")


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 21)
