"""The `grader` command. Nothing is imported here, so that Ctrl-C is caught from the start."""

import sys


def main() -> None:
    try:
        from grader.cli.start import run

        run()
    except KeyboardInterrupt:  # before a command, and so the language, is known
        print("grader: Interrupted. 已中断。", file=sys.stderr)
        sys.exit(2)
