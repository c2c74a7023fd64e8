"""Answers each line of JSON `[latex, is_display]` with a line of MathML, or null.

The converter is native code. Deep nesting overflows its stack, and a run of open brackets keeps
it busy for hours, so it gets a process of its own, which ends itself when it takes too long.
"""

import faulthandler
import json
import sys

from math_core import LatexError, LatexToMathML

_SECONDS = 1


def main() -> None:
    converter = LatexToMathML(allow_unreliable_rendering=True, max_expansions=200)
    for line in sys.stdin:
        latex, is_display = json.loads(line)
        faulthandler.dump_traceback_later(_SECONDS, exit=True)
        try:
            mathml = converter.convert_with_local_state(latex, displaystyle=is_display)
        except LatexError:
            mathml = None
        faulthandler.cancel_dump_traceback_later()
        print(json.dumps(mathml), flush=True)


if __name__ == "__main__":
    main()
