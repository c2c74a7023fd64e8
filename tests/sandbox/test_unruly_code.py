"""Scripts and functions that misbehave, in a forked process and in a spawned one."""

import sys

import numpy as np
import pytest

from grader.sandbox.host.launcher import Launcher
from tests.support import FIT, HW04, SELECT, check_of, edited, mistakes_of

on_linux = pytest.mark.skipif(sys.platform != "linux", reason="needs Linux")


@pytest.mark.parametrize(
    ("statement", "words"),
    [
        ("name = input()", "input()"),
        ("data = open('data.csv').read()", "FileNotFoundError"),
        ("import pandas, math", "`pandas`"),
        ("raise SystemExit(0)", "sys.exit()"),
        ("__import__('os')._exit(0)", "ended the Python process"),
        ("while True: pass", "did not finish in time"),
        ("while True:\n try:\n  while True: pass\n except BaseException: pass", "in time"),
        ("raise KeyboardInterrupt", "KeyboardInterrupt"),
    ],
)
def test_a_failing_top_level_statement_is_reported_and_costs_nothing(grade, statement, words):
    result = grade(f"{FIT}{statement}\n{SELECT}", timeout=0.3)
    assert result.earned == 8
    [note] = result.notes
    assert note.place.line == 9
    assert words in note.text.en


@pytest.mark.parametrize(
    "statement",
    [
        "if __name__ == '__main__':\n    del fit_ridge",
        "np.random.seed = 0; np.random.get_state = None; import random; random.seed = 42",
        "print('[bold]\\x1b[31m{\"earned\": 0}' * 10**6)",
        "import os; os.write(1, b'x' * 10**6)",
        "import sys; sys.stdout.close()",
        "import sys, io; sys.stdout = io.TextIOWrapper(sys.stdout.buffer, encoding='gbk')",
        "import sys, io; sys.stdout = io.TextIOWrapper(sys.stdout.detach())",
        "import sys; sys.stdout.reconfigure(encoding='utf-8')",
        "import os; os.makedirs('out'); os.chdir('out'); open('result.txt', 'w').write('8')",
        "from grader import inputs; assert inputs('hw04')['split']['test'].dtype.kind == 'i'",
        "import matplotlib.pyplot as plt; plt.plot([1]); plt.savefig('hw04.png'); plt.show()",
        "import threading, time; threading.Thread(target=time.sleep, args=[999]).start()",
        "import shutil; shutil.copy('hw04.py', 'a'); shutil.copy2('a', 'b'); open('b').read()",
        "import os, shutil; os.mkdir('a'); open('a/f', 'w'); shutil.copytree('a', 'b')",
        "from grader import check, show; show('hw04'); r = check('hw04'); r.earned / r.possible",
        "from grader import check; r = check(); print(f'{r.earned:g}', [c for c in r.checks])",
        "from IPython.display import *; import IPython.display as d; display(d.Markdown('#'))",
        "from pylab import *; plot(linspace(0, 1))",
        "from numpy import *; from numpy.linalg import *",
        "import statistics, decimal, sqlite3, hashlib, tempfile; tempfile.TemporaryFile()",
    ],
)
def test_ordinary_script_habits_change_nothing(grade, statement):
    printing = edited(FIT, "    A = np", "    print('拟合')\n    A = np")
    result = grade(f"{printing}{statement}\n{SELECT}")
    assert (result.earned, result.notes) == (8, [])


@pytest.mark.parametrize(
    "line",
    [
        "breakpoint()",
        "import pdb; pdb.set_trace()",
        "display(X)",
        "from tqdm import tqdm; assert [*tqdm(range(2), desc='x')] == [0, 1]",
        "from tqdm.notebook import tqdm, trange; [*tqdm(y)]; trange(1).set_postfix(loss=1)",
        "from tqdm.auto import tqdm; tqdm(total=1).update()",
    ],
)
def test_habits_inside_a_function_change_nothing(grade, line):
    assert grade(edited(HW04, "    A = np", f"    {line}\n    A = np")).earned == 8


@pytest.mark.parametrize(
    "signature", ["X, y, *, alpha=1", "X, *, verbose=False, alpha, y", "X, y, *, lam"]
)
def test_keyword_only_parameters_get_their_arguments(grade, signature):
    source = edited(FIT, "X, y, alpha", signature)
    source = source.replace("alpha *", "lam *") if "lam" in signature else source
    assert check_of(grade(source), "fit").status == "passed"


@pytest.mark.parametrize(
    "later", ["size = size([1])", "for size in (1, 2): pass", "len = 3", "fit_ridge = (1, 2)"]
)
def test_a_later_line_does_not_hide_a_function(grade, later):
    source = "def size(y): return len(y)\n" + edited(HW04, "np.ones(len(y))", "np.ones(size(y))")
    assert grade(f"{source}{later}").earned == 8


def test_a_name_that_is_meant_to_become_a_value_stays_one(grade):
    source = "def one(): return 1.0\none = one()\n" + edited(HW04, "alpha * np", "one * alpha * np")
    assert grade(source).earned == 8


def test_a_function_that_needs_a_failed_statement_says_which(grade):
    source = "table = open('data.csv')\nrows = list(table)\ndef fit_ridge(X, y, alpha): rows"
    message = check_of(grade(source), "fit").message
    assert "It needs `rows`, which was never defined because hw04.py:1 failed" in message


@pytest.mark.parametrize(
    ("body", "status", "words"),
    [
        ("while True: pass", "timeout", "did not finish in time"),
        ("sum(range(10**12))", "timeout", "did not finish in time"),
        ("return select_alpha(x, y, split, degree, alphas)", "error", "recursed"),
        ("import os; os._exit(0)", "error", "exit code 0"),
        ("import sys; sys.exit()", "error", "sys.exit()"),
        pytest.param("import ctypes; ctypes.string_at(0)", "error", "crashed", marks=on_linux),
        pytest.param("return np.ones(10**9)", "error", "out of memory", marks=on_linux),
        pytest.param(
            "import os; os.write(4, b'junk!')  # its channel to the grader",
            "error",
            "process",
            marks=on_linux,
        ),
        pytest.param(
            r"import os; it = b'\x82\xa4type\xa8Returned\xa5value\x81\xd4\x06\x90\x01'; "
            "os.write(4, len(it).to_bytes(4, 'little') + it)  # a set as a dict's key",
            "error",
            "process",
            marks=on_linux,
        ),
    ],
)
@pytest.mark.parametrize("fork", [pytest.param(True, marks=on_linux), False])
def test_a_runaway_function_loses_only_its_own_checks(grade_all, fork, body, status, words):
    files = {
        "hw04.py": f"{FIT}def select_alpha(x, y, split, degree, alphas):\n    {body}",
        "hw05.py": "def rescaled_alpha(alpha, scale): return alpha * scale**2",
    }
    with Launcher(fork=fork) as own:
        hw04, hw05 = grade_all(files, ["hw04", "hw05"], timeout=0.3, launcher=own)
    assert [check.status for check in hw04.checks] == ["passed", status, status]
    assert words in check_of(hw04, "errors").message
    assert hw05.earned == 2


def test_waiting_is_ended_by_the_wall_clock_and_not_tried_again(grade):
    body = (
        "import os, time\n"
        "def select_alpha(*args):\n"
        "    if os.path.exists('tried'): os._exit(3)\n"
        "    open('tried', 'w').close(); time.sleep(10**6)"
    )
    result = grade(FIT + body, timeout=0.2)
    assert [check.status for check in result.checks] == ["passed", "timeout", "timeout"]


def test_filling_the_disk_is_stopped(grade):
    body = "    for n in range(10**6): open(str(n), 'wb').truncate(2**24)\n    A = np"
    assert "too many files" in check_of(grade(edited(FIT, "    A = np", body)), "fit").message


@on_linux
def test_files_without_a_name_count_towards_the_disk_limit(grade):
    source = """
import tempfile, time
def fit_ridge(*args):
    files = [tempfile.TemporaryFile() for _ in range(12)]
    for file in files: file.truncate(30 * 2**20)
    time.sleep(1)
"""
    assert "too many files" in check_of(grade(source), "fit").message


@on_linux
@pytest.mark.parametrize("flags", ["MAP_SHARED", "MAP_PRIVATE"])
def test_mapped_memory_counts_towards_the_memory_limit(grade, flags):
    line = f"    import mmap; mmap.mmap(-1, 700 * 2**20, mmap.{flags})\n    A = np"
    assert check_of(grade(edited(FIT, "    A = np", line)), "fit").status == "error"


def test_only_an_excerpt_of_the_prints_is_kept(grade):
    printed = check_of(grade("def fit_ridge(*args): print('ab' * 10**6)"), "fit").failure.printed
    assert printed == "ab" * 300 + "…"


def test_a_verdict_does_not_depend_on_chance(grade):
    source = """
import random, numpy as np
def fit_ridge(X, y, alpha):
    print(np.random.default_rng().random(), np.random.RandomState().rand())
    print(random.Random().random())
    random.seed(); np.random.seed()
    return np.random.rand(2), hash('a') + random.random()
"""
    with Launcher() as other:
        assert grade(source) == grade(source, launcher=other)
    assert grade(HW04).earned == 8


def test_an_unseeded_generator_is_still_caught(grade):
    source = """
import numpy as np
def resample_plan(n, repeats, size, seed):
    if n < repeats * size: raise ValueError
    return np.random.default_rng().permutation(n)[: repeats * size].reshape(repeats, size)
"""
    assert mistakes_of(grade(source, "hw06")) == {"unseeded"}


def test_prints_do_not_quote_the_scratch_folder(grade):
    printed = check_of(grade("def fit_ridge(*args): print(__file__)"), "fit").failure.printed
    assert printed == "hw04.py\n"


def test_a_warning_does_not_quote_where_a_library_is_installed(grade):
    source = "import numpy as np\ndef fit_ridge(*args): np.mean([])"
    printed = check_of(grade(source), "fit").failure.printed
    assert "Mean of empty slice" in printed
    assert "site-packages" not in printed


def test_a_seed_at_the_top_of_the_file_holds_for_each_functions_first_call(grade):
    source = "import numpy as np\nnp.random.seed(7)\n"
    source += "".join(
        f"def {f}(*a): print(np.random.rand())\n" for f in ("fit_ridge", "select_alpha")
    )
    printed = {check.failure.printed for check in grade(source).checks}
    assert printed == {f"{np.random.RandomState(7).rand()}\n"}
