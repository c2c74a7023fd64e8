import json
import textwrap

import pytest

from grader.submission.locate import read_submission
from grader.submission.read import read_folder
from grader.text import UserError
from tests.support import FIT, HW04, PENALIZED, SELECT, check_of, write

HW07 = "from hw04 import fit_ridge\ndef fit_mean_loss(X, y, a): return fit_ridge(X, y, a * len(y))"


@pytest.mark.parametrize(
    "name",
    [
        "HW04.py",
        "hw4.py",
        "作业04.py",
        "作业四.py",
        "hw04 (1).py",
        "hw04.py.txt",
        "ｈｗ０４.PY",
        "2026_hw_04_final.py",
        "我的 作业/hw04.py",
        "hw04/main.py",
        "solution.py",
    ],
)
def test_an_oddly_named_file_is_graded_and_can_be_imported(grade_all, name):
    hw04, hw07 = grade_all({name: HW04, "hw07.py": HW07}, ["hw04", "hw07"])
    assert (hw04.file, hw04.earned, hw07.earned) == (name, 8, 2)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "gbk", "utf-16"])
@pytest.mark.parametrize("line_end", ["\n", "\r\n"])
def test_encodings_and_line_ends_give_the_same_grade(grade, encoding, line_end):
    text = f"# coding: {encoding}\n# 岭回归\n{HW04}\nassert len('截距') == 2\n"
    result = grade({"hw04.py": text.replace("\n", line_end).encode(encoding)})
    assert (result.earned, result.notes) == (8, [])


@pytest.mark.parametrize(
    ("files", "best"),
    [
        ({"hw04.py": PENALIZED, "hw04 - 副本.py": HW04}, "hw04 - 副本.py"),
        ({"hw04.py": HW04, "hw04 (1).py": FIT}, "hw04.py"),
        ({"solutions.py": HW04, "hw04_plot.py": "from solutions import *"}, "solutions.py"),
    ],
)
def test_of_several_candidates_the_best_counts(grade, files, best):
    result = grade(files)
    assert (result.file, result.earned) == (best, 8)


@pytest.mark.parametrize(
    "other",
    [
        {"hw04 (1).py": HW04},
        {"hw04_plot.py": "from hw04 import select_alpha"},
        {"hw05.py": FIT},
        {"hw10.py": "x = 1", "hw40.py": FIT},
    ],
)
def test_copies_scripts_and_neighbours_are_not_rivals(grade, other):
    assert grade({"hw04.py": HW04, **other}).earned == 8


def test_an_untouched_starter_is_not_started_and_gives_way(course, grade):
    starter = course.assignments["hw04"].starter("zh")
    assert not grade(starter).started
    assert not grade(f"# mine\n{starter}").started
    assert grade({"hw04.py": starter, "all.py": HW04}).earned == 8
    assert grade({"hw04.py": f"# mine\n{starter}", "all.py": HW04}).earned == 8


def test_a_borrowed_function_does_not_start_its_assignment(grade):
    assert not grade({"hw07.py": f"{FIT}\ndef fit_mean_loss(): pass"}).started


def test_a_lone_module_starts_only_what_it_attempts(grade_all):
    source = "def diagnose_curve(*args): pass\ndef mean_los_alpha(lam, n): pass"
    results = grade_all({"homework.py": source}, ["hw01", "hw02", "hw03"])
    assert [result.started for result in results] == [True, False, True]


def notebook(*cells):
    code = [{"cell_type": "code", "source": cell, "outputs": ["x" * 10**6]} for cell in cells]
    return json.dumps({"cells": [{"cell_type": "markdown", "source": ["# hw04"]}, *code]})


def test_a_notebook_is_graded_like_a_script(grade):
    cells = (
        "%matplotlib inline\n!pip install numpy\nfiles = !ls\nnp.array?",
        "%%bash\nfor i in 1 2; do echo; done",
        f"%%time\n{FIT}",
        "%time three = 3\nodd = (three\n% 2)\nassert odd == 1",
        "x = 1\nthis is not Python！",
        SELECT.splitlines(keepends=True),
    )
    result = grade({"作业4.ipynb": notebook(*cells)})
    assert result.earned == 8
    assert [(note.place.cell, note.place.line) for note in result.notes] == [(6, 2)]


@pytest.mark.parametrize("output", ["NaN", "-Infinity", '"\\ud83d"'])
def test_nothing_in_a_cells_outputs_costs_a_grade(grade, output):
    cell = f'{{"cell_type": "code", "source": {json.dumps(HW04)}, "outputs": [{output}]}}'
    assert grade({"hw04.ipynb": f'{{"cells": [{cell}]}}'}).earned == 8


@pytest.mark.parametrize("encoding", ["latin-1", "cp1251", "big5"])
def test_a_coding_line_is_obeyed(grade, encoding):
    letter = {"latin-1": "é", "cp1251": "я", "big5": "嶺"}[encoding]
    text = f"# coding: {encoding}\n{HW04}\nassert ord('{letter}') == {ord(letter)}\n"
    result = grade({"hw04.py": text.encode(encoding)})
    assert (result.earned, result.notes) == (8, [])


@pytest.mark.parametrize(
    "files",
    [
        {"岭" * 90 + ".py": HW04},
        {"岭" * 90 + "/hw04.py": HW04},
        {"hw04.py": HW04, "data": "", "data/x.csv": ""},
        {"data/x.csv": "", "data": "", "hw04.py": HW04},
    ],
)
def test_names_that_cannot_exist_on_this_disk_are_still_graded(grade, files):
    assert grade(files).earned == 8


@pytest.mark.parametrize(
    ("name", "data", "words"),
    [
        ("hw04.ipynb", b'{"cells": [', "damaged"),
        ("hw04.py", b"\x80\xff\x80", "Save it as UTF-8"),
        ("hw04.py", b"x = 1\n" * 400_000, "over 2 MB"),
        ("hw04.py", b"def fit_ridge(): \0", "null bytes"),
        ("hw04.py", b"fit_ridge = " + b"(" * 5000, "Syntax error"),
    ],
    ids=["notebook", "binary", "long", "null", "nested"],
)
def test_an_unreadable_file_says_why(grade, name, data, words):
    assert words in check_of(grade({name: data}), "fit").message


def test_clutter_and_environments_are_not_read(tmp_path):
    clutter = ["__MACOSX/hw04.py", ".ipynb_checkpoints/hw04.py", "env/pyvenv.cfg", "env/lib/a.py"]
    assert list(read_folder(write(tmp_path, dict.fromkeys([*clutter, "hw04.py"], "")))) == [
        "hw04.py"
    ]


def test_a_folder_of_too_many_files_is_refused(tmp_path):
    with pytest.raises(UserError, match="over 2000 files"):
        read_folder(write(tmp_path, {str(number): "" for number in range(2001)}))


def test_a_notebook_may_indent_a_whole_cell_and_run_a_file(grade):
    cells = notebook("%run fitting.py", textwrap.indent(SELECT, "  "))
    assert grade({"hw04.ipynb": cells, "fitting.py": FIT}).earned == 8


def test_one_file_brings_the_folders_that_it_uses(tmp_path, course):
    source = "from tools.fit import fit_ridge\nopen('data/x.csv')"
    write(tmp_path, {"hw04.py": source, "tools/fit.py": FIT, "data/x.csv": "", "other/a.py": ""})
    files, _ = read_submission(tmp_path / "hw04.py", course)
    assert set(files) == {"hw04.py", "tools/fit.py", "data/x.csv"}
