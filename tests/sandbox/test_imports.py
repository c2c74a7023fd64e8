import sys

import msgspec
import pytest

from grader.course.compile import CompiledKey
from grader.judge.grade import Grader
from grader.sandbox.host.launcher import Launcher
from tests.support import FIT, HW04, ROOT, SELECT, check_of, command, edited


@pytest.mark.parametrize(
    ("source", "package"),
    [
        ("from sklearn.linear_model import Ridge\ndef fit_ridge(*args): Ridge()", "sklearn"),
        ("def fit_ridge(*args):\n    import scipy.linalg", "scipy"),
        ("import importlib\ndef fit_ridge(*args): importlib.import_module('scipy')", "scipy"),
        ("def fit_ridge(*args): exec('import msgspec')", "msgspec"),
        ("from not_installed import *\ndef fit_ridge(*args): solve()", "not_installed"),
        ("from reference.hw04 import fit_ridge, select_alpha", "reference"),
        ("from reference.hw04 import *", "reference"),
        ("from grader.bundled.reference.hw04 import *", "grader.bundled.reference.hw04"),
        (
            f"import sys; sys.path.insert(0, {str(ROOT)!r})\nfrom reference.hw04 import *",
            "reference",
        ),
    ],
)
def test_a_function_that_needs_a_refused_package_earns_nothing_and_names_it(grade, source, package):
    result = grade(source)
    assert result.earned == 0
    assert f"`{package}` is neither" in check_of(result, "fit").message


def test_a_folder_named_like_a_package_does_not_let_the_package_in(grade):
    source = "from sklearn.linear_model import Ridge\ndef fit_ridge(*args): Ridge()"
    message = check_of(grade({"hw04.py": source, "sklearn/empty.py": "1"}), "fit").message
    assert "No module named 'sklearn.linear_model'" in message


def test_using_a_refused_package_to_compare_or_annotate_costs_nothing(grade):
    annotated = HW04.replace("fit_ridge(X, y, alpha)", "fit_ridge(X: pd.DataFrame, y, alpha)")
    result = grade(f"import pandas as pd\n{annotated}\nprint(pd.DataFrame())")
    assert result.earned == 8
    assert [note.place.line for note in result.notes] == [1]


@pytest.mark.parametrize(
    ("helper", "statement"),
    [
        ("helpers.py", "from helpers import fit_ridge"),
        ("helpers.py", "from .helpers import fit_ridge"),
        ("helpers.py", "from . import helpers; fit_ridge = helpers.fit_ridge"),
        ("helpers.py", "from homework.helpers import fit_ridge"),
        ("lib/ridge.py", "from lib.ridge import fit_ridge"),
        ("lib/ridge.py", "import lib.ridge; fit_ridge = lib.ridge.fit_ridge"),
        ("lib/ridge.py", "from lib import ridge; fit_ridge = ridge.fit_ridge"),
        ("lib/ridge.py", "import sys; sys.path.append('lib'); from ridge import *"),
        ("lib/__init__.py", "from lib import fit_ridge"),
        ("statistics.py", "from statistics import fit_ridge"),
    ],
)
def test_own_modules_can_be_imported_in_every_usual_way(grade, helper, statement):
    files = {helper: FIT, "hw04.py": f"import numpy as np\n{statement}\n{SELECT}"}
    assert grade(files).earned == 8


def test_files_named_like_libraries_do_no_harm(grade):
    junk = dict.fromkeys(("random.py", "numpy.py", "json.py", "grader.py"), "raise SystemExit")
    result = grade(junk | {"hw04.py": f"import random\nrandom.seed(1)\n{HW04}"})
    assert result.earned == 8
    assert [note.place.file for note in result.notes] == ["random.py"]


def test_no_student_sees_the_module_of_the_one_before(grade):
    main = f"import numpy as np\nfrom helpers import fit_ridge\n{SELECT}"
    assert grade({"hw04.py": main, "helpers.py": FIT}).earned == 8
    assert grade({"hw04.py": main}).earned == 0


@pytest.mark.parametrize(
    "files",
    [
        {
            "hw04.py": "import util\nONE = 1\n" + HW04.replace("len(y)", "util.size(y)"),
            "util.py": "from hw04 import ONE\nTWO = ONE + 1\ndef size(y): return len(y) + TWO - 2",
        },
        {
            "hw04.py": "try:\n    import scipy\n    import math\nexcept ImportError:\n    pass\n"
            + HW04.replace("len(y)", "math.ceil(len(y))")
        },
        {"hw04.py": HW04 + (ROOT / "assignments/hw04/starter.en.py").read_text("utf-8")},
    ],
    ids=["circular", "beside a refused import", "above the starter"],
)
def test_a_right_answer_loads_though_a_plain_import_would_not(grade, files):
    result = grade(files)
    assert (result.earned, result.notes) == (8, [])


@pytest.mark.parametrize(
    "use",
    [
        "from helpers import fit_ridge",
        "from helpers import *",
        "import helpers\ndef fit_ridge(*args): return helpers.Ridge()",
    ],
)
@pytest.mark.parametrize("guard", ["{}", "try:\n    {}\nexcept ImportError:\n    pass"])
def test_a_refused_import_in_a_helper_is_the_cause_and_is_not_called_free(grade, use, guard):
    helper = guard.format("from sklearn.linear_model import Ridge")
    result = grade({"hw04.py": use + SELECT, "helpers.py": f"{helper}\ndef fit_ridge(*a): Ridge()"})
    assert "`sklearn` is neither" in check_of(result, "fit").message
    assert not any(note.place for note in result.notes)


def test_no_other_package_seems_to_be_installed(grade):
    source = """
import importlib.metadata, importlib.util
def fit_ridge(*args):
    print([importlib.util.find_spec(name) for name in ("scipy", "pytest", "yaml", "pip")])
    print({"numpy", "scipy", "pytest"} & {each.name for each in importlib.metadata.distributions()})
"""
    assert check_of(grade(source), "fit").failure.printed == f"{[None] * 4}\n{ {'numpy'} }\n"


def allowing(course, *packages):
    settings = msgspec.structs.replace(course.settings, packages=list(packages))
    return msgspec.structs.replace(course, settings=settings)


def test_other_packages_can_be_allowed_and_bring_their_dependencies(course):
    source = "from scipy.linalg import solve\nimport pandas as pd, dateutil.parser\n"
    source += edited(HW04, "np.linalg.solve(A.T @ A", "solve(pd.DataFrame(A).T.dot(A).to_numpy()")
    with Launcher() as launcher:
        grader = Grader(allowing(course, "scipy", "pandas"), CompiledKey(0), launcher, 5)
        [result] = grader.grade({"hw04.py": source.encode()}, course.select(["hw04"]))
    assert (result.earned, result.notes) == (8, [])


def test_an_allowed_package_that_is_not_installed_gives_no_verdict(course, launcher):
    grader = Grader(allowing(course, "numpy", "absent_here"), CompiledKey(0), launcher, 5)
    files = {"hw04.py": f"import absent_here\n{HW04}".encode()}
    [result] = grader.grade(files, course.select(["hw04"]))
    assert "import absent_here" in result.no_verdict.en


@pytest.mark.skipif(sys.platform != "linux", reason="links packages into a folder")
def test_all_of_numpy_imports_as_it_would_if_it_were_installed_alone():
    assert "numpy" in command("numpy", module="benchmarks.imports")
