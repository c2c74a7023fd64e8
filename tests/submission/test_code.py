import subprocess
import sys

import pytest

from grader.submission.code import SubmittedCode
from grader.submission.naming import assignments_named
from tests.support import FIT, HW04, ROOT, SELECT, notebook

HW05 = """
def compare_treatments(*args): return fit_ridge(*args)
def rescaled_alpha(alpha, scale): return alpha * scale**2
"""
HW03 = "def mean_loss_alpha(lam, n): return lam / n\ndef sum_loss_lambda(a, n): return a * n\n"


@pytest.fixture
def code(course):
    return lambda files: SubmittedCode({k: v.encode() for k, v in files.items()}, course)


@pytest.mark.parametrize(
    ("files", "expected"),
    [
        ({"hw04.py": HW05}, {"hw05": ["hw04.py"]}),
        ({"homework.py": "def ridge_1d(x, y, alpha): return 1"}, {"lab1": ["homework.py"]}),
        ({"hw04.py": HW04, "hw04 - 副本.py": FIT}, {"hw04": ["hw04.py", "hw04 - 副本.py"]}),
        ({"hw04.py": HW04, "hw04.ipynb": notebook(FIT, SELECT)}, {"hw04": ["hw04.py"]}),
        ({"all.py": HW04, "hw04_plot.py": "from all import *\nx = 1"}, {"hw04": ["all.py"]}),
        ({"hw04.py": f"from fit import *\n{SELECT}", "fit.py": FIT}, {"hw04": ["hw04.py"]}),
        (
            {"a.py": FIT, "b.py": SELECT, "c.py": "from a import *\nfrom b import select_alpha"},
            {"hw04": ["c.py"]},
        ),
        ({"hw05.py": FIT + HW05}, {"hw05": ["hw05.py"]}),
        ({"homework.py": FIT + HW05}, {"hw05": ["homework.py"]}),
        ({"hw05.py": f"from tools import *\n{HW05}", "tools.py": FIT}, {"hw05": ["hw05.py"]}),
        ({"homework.py": HW03 + FIT}, {"hw03": ["homework.py"], "hw04": ["homework.py"]}),
        ({"hw04.py": "def fit_ridge(X, y alpha):\n    return 1"}, {"hw04": ["hw04.py"]}),
        ({"hw04.py": "def ridge(X, y, alpha): return 1"}, {"hw04": ["hw04.py"]}),
        ({"hw04.py": "from gone import fit_ridge"}, {"hw04": ["hw04.py"]}),
        ({"hw04/main.py": "class Ridge: pass"}, {"hw04": ["hw04/main.py"]}),
        ({"hw04.ipynb": "{"}, {"hw04": ["hw04.ipynb"]}),
        ({"homework.py": "def mean_los_alpha(lam, n): pass"}, {"hw03": ["homework.py"]}),
        ({"hw04.py": "# to do\nimport numpy\nprint(1)", "notes.py": "x = 1"}, {}),
        ({"a.ipynb": notebook(f"%%writefile fit.py\n{HW04}")}, {"hw04": ["a.ipynb"]}),
    ],
)
def test_functions_decide_and_names_break_ties(code, files, expected):
    found = code(files)
    assert {id: [s.file for s in found.candidates(id)] for id in found.begun()} == expected


@pytest.mark.parametrize("language", ["en", "zh"])
def test_no_starter_is_work_as_a_script_or_a_notebook(code, course, language):
    files = {}
    for id, assignment in course.assignments.items():
        starter = assignment.starter(language)
        files[f"{id}.py"] = f"# mine\nimport math\n{starter}"
        files[f"{id}.ipynb"] = notebook("from grader import check", starter, f"r = check({id!r})")
    assert code(files).begun() == []


def test_a_digest_follows_what_the_functions_use_and_nothing_else(code):
    def digest(main, helper="EPS = 0\n", name="all.py", data="1"):
        return code({name: main, "tools.py": helper, "d.csv": data}).digest("hw04")

    main = "import tools\nP = {}\n" + HW04.replace(
        "= 0\n", "= tools.EPS + K + len(open('d.csv'))\n"
    )
    main += "K = 0\n"
    same = [
        digest(main),
        digest(main + HW05 + "print(fit_ridge)\nimport math\n", name="all-1.py"),
        digest(main, "EPS = 0\ndef unused(): pass\n"),
        digest(notebook(main), name="all.ipynb"),
    ]
    changed = [
        digest(main.replace("K = 0", "K = 1")),
        digest(main, "EPS = 1\n"),
        digest(main, data="2"),
        digest(main.replace("argmin", "argmax")),
        digest(main.replace("import numpy as np", "import math as np")),
    ]
    assert len(set(same)) == 1
    assert len({same[0], *changed}) == 6
    assert code({"hw04.py": HW04}).digest("hw05") == ""


def test_imports_are_followed_through_other_names_and_folders(code):
    found = code(
        {
            "hw05.py": f"from hw04 import fit_ridge\n{HW05}",
            "作业4.py": f"from lib.maths import solve\n{HW04}",
            "lib/maths.py": "def solve():\n    from . import deep\n    return open('data/x.csv')",
            "lib/deep.py": "",
            "data/x.csv": "",
            "other.py": "",
        }
    )
    assert found.imported_by("hw05.py") == ["data/x.csv", "lib/deep.py", "lib/maths.py", "作业4.py"]


@pytest.mark.parametrize(
    ("line", "needed"),
    [
        ("import importlib; tools = importlib.import_module('tools')", ["sub/tools.py"]),
        ("exec(open('sub/tools.py').read())", ["sub/tools.py"]),
        ("import sys; sys.path.append('sub'); import tools", ["sub/tools.py"]),
        ("try:\n    import sub.tools\nexcept ImportError:\n    pass", ["sub/tools.py"]),
        ("rows = [open(f'{n}.csv') for n in 'x']", ["data/x.csv"]),
        ("import os; os.listdir('data')", ["data/x.csv"]),
        ("print('tools'); savefig('plot.png')", []),
    ],
)
def test_files_are_found_however_the_code_reaches_them(code, line, needed):
    others = dict.fromkeys(["sub/tools.py", "data/x.csv", "plot.png"], "")
    assert code({"hw04.py": f"{line}\n{HW04}", **others}).imported_by("hw04.py") == needed


@pytest.mark.parametrize(
    ("imports", "missing"),
    [
        ("from hw04 import fit_ridge", ["hw04"]),
        ("from hw04 import *", ["hw04"]),
        (f"from hw04 import *\n{FIT}", []),
        (f"import helpers\n{FIT}", []),
        ("from helpers import *\ndef fit_ridge(X):\n return tools.solve(X)", ["helpers"]),
        ("%run helpers.py\ndef fit_ridge(X):\n return EPS * X", ["helpers"]),
        ("from helpers import *\ndef fit_ridge(X):\n return [(lambda a: a.T)(b) for b in X]", []),
        ("try:\n from hw04 import fit_ridge\nexcept ImportError:\n fit_ridge = max", []),
        ("try:\n from hw04 import fit_ridge\nexcept ImportError:\n pass", ["hw04"]),
        ("import helpers\nfit_ridge = helpers.fit", ["helpers"]),
        ("from sklearn.linear_model import ridge_regression as fit_ridge", []),
    ],
)
def test_only_a_needed_file_is_missing(code, imports, missing):
    assert code({"hw05.py": f"{imports}\n{HW05}"}).missing_imports("hw05") == missing


@pytest.mark.parametrize(
    ("name", "ids"),
    [
        ("第四次作业", {"hw04"}),
        ("第10次作业20260001", {"hw10"}),
        ("作业十", {"hw10"}),
        ("作业十一", set()),
        ("作业四20260001", {"hw04"}),
        ("Homework 4, 实验二", {"hw04", "lab2"}),
        ("show4", set()),
    ],
)
def test_names_of_assignments(course, name, ids):
    assert assignments_named(name, course) == ids


def test_finding_code_does_not_import_numpy():
    script = "import sys, grader.submission.code; assert 'numpy' not in sys.modules"
    subprocess.run([sys.executable, "-c", script], check=True, cwd=ROOT)


def test_past_the_limit_on_code_only_the_longest_files_go_unread(code):
    found = code({"a.py": "1," * 200_000, "b.py": "1," * 150_000, "hw04.py": HW04})
    assert [file for file, source in found.sources.items() if source.unreadable] == ["a.py"]
    assert found.begun() == ["hw04"]


@pytest.mark.parametrize("name", ["hw04.py", "作业4.py"])
@pytest.mark.parametrize("importer", ["week5/hw05.py", "week5/new/hw05.py"])
def test_an_import_means_the_nearest_of_several_copies(code, name, importer):
    files = {importer: f"from hw04 import fit_ridge\nimport tools\n{HW05}"}
    for week in ("week4", "week5", "week6"):
        files[f"{week}/{name}"] = HW04.replace("):\n", f"):\n    {week} = 0\n")
        files[f"{week}/tools.py"] = ""
    assert code(files).imported_by(importer) == sorted([f"week5/{name}", "week5/tools.py"])


def test_repeating_an_import_further_down_changes_no_digest(code):
    first = f"import numpy as np\n{HW04}".replace("):\n", "):\n    np.e\n")
    grown = f"{first}\nimport numpy as np\n{HW05}"
    assert code({"a.py": first}).digest("hw04") == code({"a.py": grown}).digest("hw04")
