"""Installs the grader from a wheel or a git URL, and runs the manual's commands as written.

Usage: python -m tests.manual wheel|git [PAGE...]
"""

import argparse
import re
import signal
import sys
import tempfile
from collections import Counter
from pathlib import Path

from tests.manual.desk import Desk
from tests.manual.pages import File, steps, why_not_run
from tests.manual.scenes import SCENES
from tests.support import ROOT, write

_MAY_FIND_MISTAKES = re.compile(r"(python -m )?grader check |grader check$|pytest --grade ")


def follow(name, desk):
    """Yields what became of each command of the page."""
    scene = SCENES[name](ROOT / name, desk)
    scene.start()
    for step in steps(scene.page):
        if isinstance(step, File):
            write(scene.folder, {step.name: step.text})
        elif reason := why_not_run(step):
            print(f"not run {name}:{step.line}  {step.text}  ({reason})")
            yield "not run"
        else:
            scene.before(step.text)
            code, printed = scene.shell.run(step.text)
            fault = _fault(step, code, printed)
            outcome = "FAILED" if fault else "ran"
            print(f"{outcome:7} {name}:{step.line}  {step.text.splitlines()[0]}")
            if fault:
                print(f"{fault}\n{printed[-4000:]}")
            yield outcome


def _fault(command, code, printed):
    if code not in {0, int(bool(_MAY_FIND_MISTAKES.match(command.text)))}:
        return f"It exits with {code}:"
    if "Traceback (most recent call last)" in printed:
        return "It prints a traceback:"
    for line in command.shown.splitlines():
        if "".join(line.split()) not in "".join(printed.split()):
            return f"The page shows {line.strip()!r}, and it prints:"
    return None


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("source", choices=["wheel", "git"])
    parser.add_argument("pages", nargs="*", help=f"any of {', '.join(SCENES)}; by default, all")
    args = parser.parse_args()
    if unknown := set(args.pages) - SCENES.keys():
        parser.error(f"no such page: {', '.join(unknown)}")
    signal.signal(signal.SIGINT, signal.default_int_handler)  # a background job ignores it
    with tempfile.TemporaryDirectory() as folder:
        desk = Desk(Path(folder), args.source)
        outcomes = Counter(each for page in args.pages or SCENES for each in follow(page, desk))
    print(", ".join(f"{count} {outcome}" for outcome, count in outcomes.items()))
    sys.exit(bool(outcomes["FAILED"]))


if __name__ == "__main__":
    main()
