import os
import sys

# `python -m` puts the working directory first, where a student's random.py would replace Python's.
if sys.path[0] == os.getcwd():  # noqa: PTH109 - pathlib is not safe to import yet
    del sys.path[0]

from grader.cli import main

main()
