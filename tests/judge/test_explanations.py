"""Beginners' slips, and what each is told. The crashes run in this process, which is quicker."""

import linecache
import re
import textwrap
from string import Formatter

import numpy as np
import pytest

from grader.judge.explanations import BACKGROUND, CONFIRMED, NAMES, SEEN, SYMPTOMS, TYPES, explain
from grader.judge.explanations.syntax import explain_syntax
from grader.sandbox.guest.calling import Caller
from grader.sandbox.guest.clues import order
from grader.sandbox.wire import Call, Clue
from grader.values.encoding import encode
from tests.support import FIT, HW04, check_of, edited

ARGUMENTS = [np.arange(8.0).reshape(4, 2) ** 2, np.arange(4.0), {"train": np.arange(2)}, None]


def call(body, **options):
    text = "import math\nimport numpy as np\ntotal = 0\ndef helper(a):\n    inner = a\n"
    text += "def f(X, y, split, nothing):\n" + textwrap.indent(body, "    ") + "\n"
    linecache.cache["<cell>"] = (len(text), None, text.splitlines(keepends=True), "<cell>")
    namespace = {"__name__": "__main__"}
    exec(compile(text, "<cell>", "exec"), namespace)
    caller = Caller({"<cell>": "cell"}.get)
    return caller.call(namespace, Call("cell", "f", [*map(encode, ARGUMENTS)], **options))


CRASHES = [
    ("y ^ 2", "A power is written `**`"),
    (
        "X.T * X",
        "`X.T` of shape (2, 4) and `X` of shape (4, 2) do not allow. The matrix product is",
    ),
    ("X @ y", "here they are 2 and 4"),
    ("np.dot(X, X)", "here they are 2 and 4"),
    ("(X\n  .dot(y))", "here they are 2 and 4"),
    ("2.0 @ y", "`2.0` is one number"),
    ("X - y", "`X` has shape (4, 2) and `y` has shape (4,)"),
    ("sum(row - y for row in X)", "`row` has shape (2,) and `y` has shape (4,)"),
    ("y += y[:, None]", "cannot take `y[:, None]`, of shape (4, 1), in place"),
    ("if y == None: pass", "Write `is None`"),
    ("a = 1 if nothing is None and y != None else 2", "`y` is an array"),
    ("if not y: pass", "`y` has shape (4,), and a condition needs one"),
    ("while y > 1: pass", "`y > 1` has shape (4,)"),
    ("y > 0 and y < 2", "`y > 0` gives one answer for each entry"),
    ("0 < y < 2", "chained comparisons"),
    ("y > 0.5 & y < 2", "Put each comparison in parentheses"),
    ("max(y, 0)", "`np.maximum`"),
    ("min(X)", "`min` had to compare whole arrays"),
    ("a = {}; a.add(1)", "`set()` an empty set"),
    ("a = set(); a.append(1)", "`a.add(…)`"),
    ("split.get('test') + 1", "the key is not there"),
    ("(a,) = split\ny[a]", "`a` is the string 'train': unpacking"),
    ("np.c_(y, y)", "takes square brackets"),
    ("np.linalg.solve(X)", "needs more arguments"),
    ("np.random.randn((2,))", "not a tuple"),
    ("raise 'too few'", "`raise` needs an exception"),
    ("(lambda a: a + 1)(None)", "your own call"),
    ("y[4]", "positions are 0 to 3, and this asks for 4"),
    ("X[0, 2]", "on axis 1 are 0 to 1, and this asks for 2"),
    ("[1, 2][len(y)]", "has length 2"),
    ("y[:, 0]", "`y` has shape (4,), and takes only one index"),
    ("y.shape[1]", "`y` has shape (4,), so it has no such axis"),
    ("y.mean(axis=1)", "no such axis"),
    ("y[len(y) / 2]", "`len(y) / 2` is floating-point"),
    ("y[: len(y) / 2]", "is floating-point"),
    ("y[np.zeros(2)]", "is floating-point"),
    ("y['train']", "not a dict"),
    ("y[X[:2, 0] > 0]", "the mask"),
    ("y[0][0]", "`y[0]` is one number"),
    ("X.tolist()[:, 0]", "one index at a time"),
    ("list(y)[split['train']]", "one index at a time"),
    ("a = []; a[0] = 1", "`a.append(…)`"),
    ("a = (1, 2); a[0] = 1", "cannot be changed"),
    ("y[0] = X[0]", "room for shape (), and `X[0]` has shape (2,)"),
    ("X[:, 0] = X[0]", "room for shape (4,)"),
    ("split['val']", "no key 'val'. Its keys are 'train'"),
    ("a = {}; a['k'].append(1)", "still empty"),
    ("split.train", '`split["train"]`'),
    ("split.values()[0]", "`list(…)`"),
    ("np.mean[y]", "round brackets"),
    ("y(0)", "square brackets"),
    ("X.shape()", "takes no parentheses"),
    ("n = 2; n(3 + 1)", "To multiply, write `*`"),
    ("sum = 0; sum(y)", "hides the function"),
    ("y - y.mean", "`y.mean` is a function"),
    ("[1.0] - 1", "`np.array([1.0])`"),
    ("list(y) ** 2", "Python list"),
    ("[1.0] * 0.5", "Python list"),
    ("[1.0] < 2", "Python list"),
    ("divmod(1, 2) + 1", "tuple of length 2"),
    ("a = [1.0]; 2 * a + 1", "Use `np.array(a)`"),
    ("split @ y", "`split` is a dict"),
    ("np.mean(split)", "`split` is a dict"),
    ("import itertools; itertools.product(y, 2)", "`repeat=2`"),
    ("rng = np.random.seed(1); rng.random()", "`np.random.default_rng(seed)`"),
    ("'n' + 1", "is a string"),
    ("list(y).mean()", "`.mean` belongs to NumPy arrays"),
    ("y.append(1)", "`.append` belongs to lists"),
    ("y.length", "`len(y)`"),
    ("X.Shape", "The nearest name is `.shape`"),
    ("np.inv(X)", "`np.linalg.inv`"),
    ("np.zeroes(2)", "`.zeros`"),
    ("y.median()", "`np.median`"),
    ("np.random.default_rng(0).randint(2)", ".integers`"),
    ("y = np.random.shuffle(y); y[0]", "because `np.random.shuffle` does its work in place"),
    ("a = [1]; a = a.append(2); len(a)", "because `a.append` does its work in place"),
    ("a = helper(1); a + 1", "what `helper` gives on this input"),
    ("w, b = helper(1)", "what `helper` gives on this input"),
    ("len(nothing)", "The argument `nothing` is None"),
    ("for v in nothing: pass", "The argument `nothing` is None"),
    ("helper(1, 2)", "your own definition, `helper(a)`"),
    ("n, d = y.shape", "does not split into 2 names"),
    ("w, b = y", "2 names on the left, and the number of values in `y` is 4"),
    ("for i, v in y: pass", "`enumerate`"),
    ("for i in len(y): pass", "`range(len(y))`"),
    ("[i for i in len(y)]", "`range(len(y))`"),
    ("range(len(y) / 2)", "needs an integer"),
    ("range(y)", "needs a size"),
    ("np.eye(X.shape)", "needs a size"),
    ("np.zeros(4, 2)", "`np.zeros((a, b))`"),
    ("np.concatenate(y, y)", "brackets of their own"),
    ("np.hstack(X, X)", "brackets of their own"),
    ("np.hstack([X, y])", "`X`: array, shape (4, 2); `y`: array, shape (4,)"),
    ("np.array([y, 1])", "not all of one shape"),
    ("y.reshape(3, 1)", "has 4 entries"),
    ("sum(X, axis=0)", "`np.sum`"),
    ("len(y[0])", "`y[0]` is one number"),
    ("math.sqrt(y)", "takes one number"),
    ("math.sqrt(y[0] - 1)", "`y[0] - 1` = -1"),
    ("np.linalg.inv(np.ones((2, 2)))", "has no inverse"),
    ("np.linalg.inv(X)", "only on a square matrix"),
    ("np.linalg.solve(X.T @ X, y)", "shape (2, 2) and `y` has shape (4,)"),
    ("np.argmin([])", "is empty"),
    ("a = np.arange(2); a /= 2", "array of integers"),
    ("10 ** np.arange(-1, 1)", "Make the base a float"),
    ("1 / (len(y) - 4)", "`len(y) - 4` is 0"),
    ("f'{y:.2f}'", "is for one number"),
    ("Y", "The nearest name is `y`"),
    ("sqrt(2)", "`np.sqrt`"),
    ("true", "`True`"),
    ("random.random()", "`import random`"),
    ("inner", "a variable of `helper`"),
    ("qqq(X)", "import it or copy it"),
    ("qqq", "nothing gives it a value"),
    ("total += 1", "The `total` outside the function is not used"),
    ("if nothing: best = 1\nreturn best", "no line that gives `best` a value has run"),
    ("assert len(y) > 9", "your own `assert`: `len(y) > 9` is false"),
    ("if len(y):\n    raise ValueError", "your own `raise`"),
    ("a = 1\nraise NotImplementedError", "Replace that line"),
    ("np.polyfit(y, X[0], 1)", "`y`: array, shape (4,); `X[0]`: array, shape (2,)"),
]


@pytest.mark.parametrize(("body", "words"), CRASHES)
def test_a_crash_is_explained_from_its_values(body, words):
    text = explain(call(body).error.clue)
    assert words in text.en
    assert re.search("[\u4e00-\u9fff]", text.zh)


@pytest.mark.parametrize(
    ("body", "kinds"),
    [
        ("len(y) ^ 2", ["xor"]),
        ("a = np.array([0, 0]); a[0] = 0.5", []),  # `a` does not exist when the line begins
        ("a = np.array([0, 0])\na[0] = 0.5", ["truncated"]),
        ("a = np.array([0, 0])\na[0] = 2.0", []),
        ("a = [[0] * 2] * 2\na[0][0] = 1", ["shared-rows"]),
        ("order = np.random.shuffle(y)\ny[order]", ["keeps-none"]),
        ("_ = np.random.seed(0)", []),
        ("np.append(y, 1)", ["discarded"]),
        ("y.sort(); np.sqrt(y, y)", []),
        ("for v in y:\n    return v", ["return-in-loop"]),
        ("for v in y:\n    if v: return v", []),
        ("a = 'x'\na == 'y' or 'z'", ["or-constant"]),
        ("a = 'half_mean'\na == 'Half mean'", ["compares-for-nothing", "string-spelling"]),
        ("a = []\na += 'word'", ["extends-with-letters"]),
        ("a = []\na += ['word']", []),
        ("a = dict.fromkeys('ab', [])\na['a'].append(1)", ["shared-values"]),
        ("a = b = []\na.append(1)", ["shared-values"]),
        ("a = b = []\na = a + [1]", []),
        ("y / 0", ["infinity"]),
        ("(y > 0) ^ (y > 1)", []),
    ],
)
def test_a_silent_slip_is_seen_and_its_harmless_twin_is_not(body, kinds):
    clues = call(f"X, y, split, nothing\n{body}\nreturn 0", inspect=True).clues
    assert [clue.kind for clue in clues if not clue.edit] == kinds


@pytest.mark.parametrize(
    ("body", "is_seen"), [("if nothing:\n    return 1", True), ("y", True), ("return None", False)]
)
def test_only_a_function_that_meets_no_return_is_told_so(body, is_seen):
    assert ("no-return" in [clue.kind for clue in call(body, inspect=True).clues]) == is_seen


@pytest.mark.parametrize(
    ("old", "new", "line", "words"),
    [
        ("A.T @ y)", "A.T @ (y[:, None] - 0 * y))", 7, "pairs every entry"),
        ("F[tr].std(0)", "F[tr].std(1)[:degree]", 13, "change the `axis`"),
        ("y[rows]) ** 2", "y[rows]) * 2", 15, "take a power"),
        ("A.T @ y)", "(A.T * y))", 7, "The matrix product is `@`"),
        (
            "    A = np.c_[X, np.ones(len(y))]",
            "    n = len(y)\n    A = np.c_[X, np.ones(rows)]",
            5,
            "`rows` is read from outside",
        ),
        ("@ w + b - y[rows]", "@ w - b - y[rows]", 15, "sign of the last term"),
        ("np.linalg.solve(A.T @ A + P, A.T @ y)", "(A.T @ A + P) ** -1 @ A.T @ y", 7, "not invert"),
        ("@ w + b - y[rows]) ** 2", "@ w - b - y[rows]) ** 4", None, "two slips at once"),
    ],
)
def test_a_line_is_blamed_only_where_one_change_makes_it_pass(grade, old, new, line, words):
    result = grade(edited(HW04, old, new) + "rows = 4\n")
    found = [text.en for c in result.checks if c.failure for text in c.failure.findings]
    blamed = {text for text in found if text.startswith("hw04.py:")}
    assert result.earned < 8
    assert {text.split(":")[1] for text in blamed} == ({str(line)} if line else set())
    assert any(words in text for text in blamed) == bool(line)


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("if y: pass\nelse if X: pass", "`elif`"),
        ("for v in y", "a colon must end"),
        ("a = X && y", "`and` and `or`"),
        ("a++", "`+= 1`"),
        ("lambda = 1", "cannot name a variable"),
        ("if a = 1: pass", "To compare, write `==`"),
        ("a = [1 2]", "no comma or operator"),
        ("a = 2n", "`2 * n`"),
        ("a = (1", "never closed"),
        ("a = 1)", "no opening one"),
        ("a = 'b", "closing quote"),
        ("if y:\npass", "must be indented"),
        ("a = 1\n  b = 2", "indented further"),
        ("f(a=1, 2)", "must come before"),
    ],
)
def test_a_syntax_error_is_put_plainly(line, words):
    with pytest.raises(SyntaxError) as caught:
        compile(line, "", "exec")
    error = caught.value
    assert words in explain_syntax(error.msg, line.split("\n")[error.lineno - 1]).en


def test_a_slip_is_found_in_a_class_of_another_file(grade):
    helper = "class Fit:\n" + textwrap.indent(edited(FIT, "theta[:-1],", "theta[1:],"), "    ")
    files = {"tools.py": "import numpy as np\n" + helper.replace("def ", "@staticmethod\n    def ")}
    files["hw04.py"] = "from tools import Fit\ndef fit_ridge(*args): return Fit.fit_ridge(*args)"
    message = check_of(grade(files), "fit").message
    assert "tools.py:11: It passes if you leave out the other end in `theta[1:]`" in message


def test_an_edit_that_never_ends_is_given_up(grade):
    loop = "    k = 3\n    while k != 0:\n        k -= 1\n    return theta[:-1] ** 3"
    assert check_of(grade(edited(FIT, "    return theta[:-1]", loop)), "fit").status == "failed"


def test_nothing_of_a_hidden_input_reaches_an_explanation(grade):
    source = """
import numpy as np
seen = []
def fit_ridge(X, y, alpha):
    seen.append(alpha)
    column = np.zeros((len(seen), 1)) if len(seen) > 1 else np.zeros((7, 1))
    open("kept", "a").write("x")
    return X[0], (column - column.ravel()).sum()
"""
    hidden = [check_of(grade(source, hidden=True, seed=seed), "fit") for seed in (1, 2)]
    assert hidden[0].message == hidden[1].message
    crashes = edited(FIT, "    A = np", "    if len(y) > 10: X @ X\n    A = np")
    assert "shape" in check_of(grade(crashes), "fit").message
    assert "shape" not in check_of(grade(crashes, hidden=True), "fit").message


def test_every_kind_of_edit_has_words():
    assert set(order.KINDS) == set(CONFIRMED) >= set(BACKGROUND)


def test_both_languages_use_the_same_facts_and_a_forged_clue_says_nothing():
    for table in (NAMES, TYPES, SYMPTOMS, SEEN, CONFIRMED, BACKGROUND):
        for kind, text in table.items():
            english, chinese = (
                {f[1] for f in Formatter().parse(t)} - {None} for t in (text.en, text.zh)
            )
            assert english == chinese, kind
    assert explain(Clue("no such kind")) is explain(Clue("broadcast")) is None
