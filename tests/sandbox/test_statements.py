"""A file is cut into statements as a notebook would run them. IPython itself is the oracle."""

import json
import sys

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from grader.sandbox.guest.loading import Loader
from grader.sandbox.statements import Unparsed, bound_names, parse
from grader.sandbox.wire import Setup
from grader.submission.source import read_source
from tests.support import FIT, HW04, SELECT, check_of, edited

CELLS = [
    ["!echo one \\\n  two\nx = 1"],
    ["!echo it's (odd\nx = 1"],
    ["%time x = 1\n%time y = x + 1"],
    ["y = %time 1 + 1\nx = y"],
    ["x = (7\n% 2)\ny = x \\\n  % 5"],
    ["x = '''\n!not a command\n%nor this\n'''\n!true"],
    ["if True:\n    !true\n    %env A=1\n    x = 1"],
    ["def f():\n    _files = !true\n    return 2\nx = f()"],
    ["%%time\nx = 1"],
    ["\n%%capture\n%%time\nx = 1"],
    ["x = 1", "%%bash\nx=2"],
    ["x = 1", "%%timeit -n1 -r1\nx = 2"],
    ["len?\nx = 1", "??len"],
    ["  x = 1\n  if x:\n    y = 2"],
    [">>> x = 1\n>>> def f():\n...     return 2\n...\n>>> y = f()"],
    ["In [1]: x = 1\n\nIn [2]: if x:\n   ...:     y = 2"],
    ["cd .", "x = 1"],
    ["time = 2\nx = time - 1\n!true"],
    ["async def f():\n    return 3\nx = await f()"],
    ["%%writefile made_here.py\nK = 5\ndef f(): return K", "import made_here\nx = made_here.f()"],
    ["%%writefile more.py\nK = 5", "%%writefile -a more.py\nK += 1", "from more import K as x"],
    ["def f(): display(1); return 4\nx = f()"],
    ["get_ipython().run_line_magic('env', 'A=1')\nx = 1"],
]


@pytest.fixture(scope="module")
def shell(tmp_path_factory):
    from IPython.core.interactiveshell import InteractiveShell
    from traitlets.config import Config

    with pytest.MonkeyPatch.context() as patch:
        patch.setitem(sys.modules, "__main__", sys.modules["__main__"])
        patch.setattr("builtins.display", None, raising=False)
        patch.setenv("A", "")
        patch.setenv("IPYTHONDIR", str(tmp_path_factory.mktemp("ipython")))
        yield InteractiveShell.instance(config=Config(HistoryManager={"enabled": False}))
        InteractiveShell.clear_instance()


def loaded(tmp_path, name, text):
    source = read_source(name, text.encode())
    setup = Setup(b"", {name: [*source.cell_starts]}, {}, [], [], b"", 5, {name: source.text})
    loader = Loader(tmp_path, setup)
    return vars(loader.load(name)), loader.failed_statements


def notebook(cells):
    return json.dumps({"cells": [{"cell_type": "code", "source": cell} for cell in cells]})


def variables(namespace):
    return {name: namespace[name] for name in "xy" if name in namespace}


@pytest.mark.parametrize("cells", CELLS)
def test_what_ipython_runs_gives_the_same_variables_here(shell, tmp_path, monkeypatch, cells):
    monkeypatch.chdir(tmp_path)
    monkeypatch.syspath_prepend(tmp_path)
    namespace, failed = loaded(tmp_path, "a.ipynb", notebook(cells))
    shell.reset()
    for cell in cells:
        shell.run_cell(cell, silent=True).raise_error()
    assert variables(shell.user_ns)
    assert (variables(namespace), failed) == (variables(shell.user_ns), {})

    if not any("await" in cell for cell in cells):  # as Jupyter exports it to a script
        namespace, failed = loaded(tmp_path, "a.py", "\n".join(map(shell.transform_cell, cells)))
        assert (variables(namespace), failed) == (variables(shell.user_ns), {})


def test_colabs_script_keeps_the_cells_that_it_comments_out(tmp_path):
    marker = "# Commented out IPython magic to ensure Python compatibility.\n"
    script = f"!pip install numpy\n{marker}# %%time\n# x = 1\n#\n# y = 2\n\n{marker}# %env A=1\n"
    assert variables(loaded(tmp_path, "a.py", script)[0]) == {"x": 1, "y": 2}


BROKEN = [
    "print(1 +)",
    "print 'x'",
    "z = (1,",
    "z = [1, 2\nprint(z)",
    "z = 'open",
    "z = 1）",
    "这是我的作业，请老师批改。",
    "def g(:\n    return 1",
    'def g():\n    """never closed\n    return 1',
    "def g():\n\tif 1:\n        pass",
    "@cache\ndef g():\n    return [",
    "class G:\n    def m(self)\n        pass",
    "try:\n    pass",
]
SOUND = [
    'def {0}():\n    """Its text.\n\nMore.\n"""\n    return (1 +\n2)',
    "@staticmethod\n# why\ndef {0}(a='('):\n    pass",
    "{0} = dict(\na=1,\n)",
    "try:\n    {0} = 1\nexcept Exception:\n    pass\nelse:\n    pass",
    "import math as {0}",
]


@settings(max_examples=150)
@given(st.lists(st.sampled_from(SOUND), min_size=1, max_size=5), st.sampled_from(BROKEN), st.data())
def test_a_syntax_error_costs_only_its_own_statement(sound, broken, data):
    parts = [text.format(f"name{at}") for at, text in enumerate(sound)]
    at = data.draw(st.integers(0, len(parts)))
    statements = parse("\n".join([*parts[:at], broken, *parts[at:]])).statements
    kept = [each for each in statements if not isinstance(each, Unparsed)]
    assert {name for each in kept for name in bound_names(each)} == {
        f"name{at}" for at in range(len(sound))
    }
    first = "\n".join([*parts[:at], ""]).count("\n") + 1
    [error, *_] = (each.error for each in statements if isinstance(each, Unparsed))
    assert first <= error.lineno <= first + broken.count("\n")


def test_a_syntax_error_is_graded_that_way(grade):
    result = grade(f"!pip install numpy\n{HW04}print(1 +)")
    assert (result.earned, [note.place.line for note in result.notes]) == (8, [20])
    result = grade(FIT + edited(SELECT, "k = np.argmin(", "k = np.argmin（"))
    assert (result.earned, result.notes) == (3, [])
    assert "Syntax error at hw04.py:16" in check_of(result, "errors").message


def test_a_notebook_is_graded_on_the_files_that_it_writes(grade):
    cells = [f"%%writefile fitting.py\n{FIT}", "%%writefile rows.csv\n1", "open('rows.csv')"]
    wrapper = "import numpy as np, fitting\ndef fit_ridge(*args): return fitting.fit_ridge(*args)"
    for more in ([wrapper, SELECT], [f"%%writefile -a fitting.py\n{SELECT}"]):
        result = grade({"hw04.ipynb": notebook([*cells, *more])})
        assert (result.earned, result.notes) == (8, [])
