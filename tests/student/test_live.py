"""`check()` and `show()` outside a notebook, and replaying a call."""

import builtins
import os
import subprocess
import sys

import pytest

import grader
from grader.text import UserError
from tests.support import FIT, HW04, PENALIZED, ROOT, SELECT, edited, write

CRASHING = edited(FIT, "    theta =", "    print('shape', A.shape)\n    A = A * y\n    theta =")


@pytest.fixture
def live(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def live(source, call="check('hw04', lang='en')"):
        namespace = {"__name__": "__main__", "check": grader.check}
        exec(f"{source}\nresult = {call}", namespace)
        return namespace

    return live


@pytest.mark.parametrize(
    "source",
    [
        HW04,
        PENALIZED,
        FIT,
        CRASHING + SELECT,
        "",
        edited(HW04, "    A =", "    breakpoint()\n    A ="),
        edited(HW04, "    A =", "    import pdb; pdb.set_trace()\n    A ="),
        edited(HW04, "    A =", "    set_trace()\n    A =") + "from pdb import set_trace",
        edited(HW04, "np.linalg.solve", "solve") + "from scipy.linalg import solve",
        edited(HW04, "    A =", "    import scipy\n    A ="),
        f"{HW04}import scipy",
    ],
    ids=[
        "right",
        "slip",
        "half",
        "crash",
        "none",
        "stop",
        "pdb",
        "set_trace",
        "refused",
        "refused inside",
        "unused",
    ],
)
def test_live_functions_get_the_verdicts_of_the_saved_file(live, grade, source):
    saved, result = grade(source), live(source)["result"]
    assert (result.earned, result.possible) == (saved.earned, 8)
    assert [(c.status, c.mistakes) for c in result.checks] == [
        (c.status, c.mistakes) for c in saved.checks
    ]


def test_a_check_prints_text_and_leaves_the_session_as_it_was(live, capsys):
    before = builtins.__import__, sys.breakpointhook, sys.stdout
    namespace = live(f"import scipy\n{PENALIZED}")
    assert (builtins.__import__, sys.breakpointhook, sys.stdout) == before
    assert "scipy" in namespace
    assert "__lost__" not in namespace
    assert capsys.readouterr().out.count("The intercept is penalised") == 1


def test_show_prints_the_statement_and_a_wrong_id_is_refused_in_the_language_asked(live, capsys):
    grader.show("hw04", lang="zh")
    assert "验证" in capsys.readouterr().out
    with pytest.raises(UserError, match="没有名为"):
        grader.check("hw99", lang="zh")


def test_functions_that_are_saved_but_not_defined_are_not_called_unwritten(live, tmp_path, capsys):
    write(tmp_path, {"hw04.py": HW04})
    result = live("")["result"]
    report = " ".join(capsys.readouterr().out.split())
    assert report.count("First run the cells that define them") == 1
    assert "write fit_ridge" not in report
    assert "2 written: missing" in result._repr_html_()


def test_a_check_leaves_the_students_figures_alone(live, tmp_path):
    import matplotlib.pyplot as plt

    plt.switch_backend("agg")
    write(tmp_path, {"hw04.png": b"the figure to hand in"})
    drawing = "    plt.plot(y); plt.savefig('hw04.png')\n    theta ="
    source = "import matplotlib.pyplot as plt\n" + edited(HW04, "    theta =", drawing)
    plt.close("all")
    mine = plt.figure()
    assert live(source)["result"].earned == 8
    assert (tmp_path / "hw04.png").read_bytes() == b"the figure to hand in"
    assert (plt.get_fignums(), mine.axes) == ([mine.number], [])
    plt.savefig("later.png")
    plt.close(mine)
    assert (tmp_path / "later.png").exists()


def test_live_debug_raises_from_the_students_own_line(live, capsys):
    with pytest.raises(ValueError, match="broadcast") as raised:
        live(CRASHING, "check('hw04', debug=True, lang='en')")
    assert raised.traceback[-1].name == "fit_ridge"
    assert capsys.readouterr().out.endswith("shape (6, 3)\n")


def test_a_students_text_stays_text_in_html(live):
    source = "def fit_ridge(*args):\n    print('<img src=x> $a$')\n    raise ValueError('<b>')"
    html = live(source)["result"]._repr_html_()
    assert "&lt;img src=x&gt; <span>$</span>a" in html
    assert "<b>" not in html


def typed(keys, *arguments, cwd, module="grader"):
    done = subprocess.run(
        [sys.executable, "-m", module, *arguments],
        env={"PYTHONPATH": str(ROOT), "PYTEST_DISABLE_PLUGIN_AUTOLOAD": "1", "PYTHONUTF8": "1"}
        | {name: value for name, value in os.environ.items() if name == "SYSTEMROOT"},
        input=keys,
        cwd=cwd,
        capture_output=True,
        encoding="utf-8",
    )
    assert done.returncode == 1, done.stdout + done.stderr
    return done.stdout


WRITES_AT_THE_TOP = """
import matplotlib.pyplot as plt
from pathlib import Path
def fit_ridge(X, y, alpha):
    print("read", open("data.txt").read())
    raise KeyError
plt.plot(fit_ridge(0, 0, 0))
plt.savefig("hw04.png")
plt.savefig(Path(__file__).with_name("hw04.png"))
Path("hw04.md").write_text("")
"""


def test_debug_reads_the_students_files_and_replaces_none(tmp_path):
    kept = {"hw04.py": WRITES_AT_THE_TOP, "hw04.png": "a plot", "hw04.md": "text", "data.txt": "7"}
    write(tmp_path, kept)
    log = typed("", "check", "hw04", "--debug", cwd=tmp_path)
    assert "read 7" in log.partition("Replaying")[2]
    assert {path.name: path.read_text() for path in tmp_path.iterdir()} == kept


def test_debug_shows_every_print_and_stops_at_a_breakpoint(tmp_path):
    noisy = "    print(*range(1000))\n    breakpoint()\n    theta ="
    write(tmp_path, {"hw04.py": edited(PENALIZED, "    theta =", noisy)})
    log = typed("p X.dtype, X[0, 1] * alpha\nc\n", "check", "hw04", "--debug", cwd=tmp_path)
    assert "998 999" in log
    assert "dtype('float64')" in log
    assert "12.0" in log  # the first case has X[0, 1] = 4 and alpha = 3
    assert "It returned" in log
    assert "put `breakpoint()`" not in log


@pytest.mark.parametrize("source", [PENALIZED, CRASHING], ids=["returns", "raises"])
def test_pytest_pdb_stops_in_the_students_function(tmp_path, source):
    write(tmp_path, {"hw04.py": source})
    arguments = "-p", "grader.pytest_plugin", "--grade", ".", "--pdb", "-x"
    log = typed("p 'rows', len(A)\nc\n", *arguments, module="pytest", cwd=tmp_path)
    assert ")fit_ridge()" in log
    assert "('rows', 6)" in log
