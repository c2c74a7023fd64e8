"""Skimming must find what parsing finds, which is the oracle here."""

import ast
import random
from pathlib import Path

import pytest

from grader.sandbox.skim import Definition, names_of, parsed, skim
from grader.sandbox.statements import Unparsed, bound_names, parse

EXAMPLES = Path(__file__).parents[2] / "submissions_example"
PIECES = [
    "import numpy as np, math",
    "x = 1",
    "pass",
    "def f(a):\n    return a",
    "def f(a): return a",
    "def g(\n    a,\n):\n\n# a note\n\treturn a",
    "@cache\ndef h(a=1):\n    return [\n    a,\n]",
    "@wraps(\n    f\n)\ndef k():\n    pass",
    'def m():\n    """Text\nat the margin\ndef n():\n    pass\n"""\n    return 1',
    "TEXT = '''\ndef inside():\n    pass\n'''",
    "def p():\n    return 1 + \\\n2",
    "def q():\n    return [\n1,\n2]",
    "class C(Base):\n    def method(self):\n        pass",
    "def stub():\n    raise NotImplementedError",
    "def 中文():\n    pass",
    "if x:\n    def r():\n        pass\nelse:\n    r = None",
    "def t():\n    %time f(1)",
    "!pip install numpy",
    "y = (",
]


def seen(statement):
    if isinstance(statement, Unparsed):
        return statement.lineno, statement.names
    return ast.dump(statement, include_attributes=True)


def assert_same(text, cell_starts=()):
    whole = parse(text, cell_starts).statements
    skimmed = skim(text, cell_starts).statements
    assert [seen(parsed(it)) for it in skimmed] == [*map(seen, whole)], text
    assert [*map(names_of, skimmed)] == [*map(bound_names, whole)], text
    assert [it.lineno for it in skimmed] == [it.lineno for it in whole], text


def test_ordinary_functions_are_left_as_text():
    text = "import math\n\n@cache\ndef f(x):\n    return x\n\nclass C:\n    pass\ny = f(1)\n"
    kinds = [type(it) for it in skim(text).statements]
    assert kinds == [ast.Import, Definition, Definition, ast.Assign]


def test_the_examples():
    for path in EXAMPLES.rglob("*.py"):
        assert_same(path.read_text("utf-8", "replace"))


@pytest.mark.parametrize("as_notebook", [False, True])
def test_awkward_statements_in_any_order(as_notebook):
    draw = random.Random(1)
    for _ in range(300):
        pieces = draw.sample(PIECES, 4)
        starts = [1 + sum(it.count("\n") + 1 for it in pieces[:n]) for n in (0, 2, 3)]
        assert_same("\n".join(pieces), starts * as_notebook)
