"""Loads and calls a made-up submission in the server, before any student's process is forked.

Python and NumPy fill caches and specialise their code on first use. Every process would otherwise
do that again, and copy each page of memory that it changed.
"""

from __future__ import annotations

import sys
from pathlib import Path

import numpy as np

from grader.sandbox.guest.calling import Caller
from grader.sandbox.guest.loading import Loader
from grader.sandbox.wire import Call, Outcome, Setup
from grader.values.encoding import encode

_ROUNDS = 10  # Python 3.11 specialises a function after eight calls
_SCRIPT = """
import numpy as np
from dataclasses import dataclass
from statistics import fmean, pstdev

@dataclass
class Record:
    value: float

def work(table, column, count):
    rows = np.column_stack([np.ones(len(column)), (table - table.mean(0)) / table.std(0)])
    found = np.linalg.solve(rows.T @ rows + count * np.eye(3), rows.T @ column)
    each = [float(np.mean((rows[[0, 1]] @ found - column[:2]) ** n)) for n in range(count)]
    return {"a": found[1:], "b": np.argmin(each), "c": pstdev(each), "d": Record(fmean(each))}
"""


def rehearse() -> Outcome:
    setup = Setup(b"", {"a.py": []}, {}, [], ["numpy"], b"", 0, {"a.py": _SCRIPT})
    call = Call("a.py", "work", [*map(encode, (np.eye(3, 2), np.ones(3), 3))])
    for _ in range(_ROUNDS):
        loader = Loader(Path("rehearsal"), setup)
        module = loader.load(call.file)
        outcome = Caller(loader.own_file).call(vars(module), call)
        del sys.modules[module.__name__]
    return outcome
