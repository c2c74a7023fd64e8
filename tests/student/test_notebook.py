"""A starter notebook, from `init` to the gradebook, in a real kernel."""

import base64
import csv
import shutil
from xml.etree import ElementTree

import nbformat
import pytest
from nbclient import NotebookClient

from grader.sandbox.confinement import why_unavailable
from grader.student.starters import starter_notebook
from grader.submission.code import SubmittedCode
from grader.submission.report_text import read_report
from grader.submission.written import written_state
from tests.support import FIT, ROOT, SELECT, command, edited, write

LEAKY = edited(SELECT, "argmin(err(va))", "argmin(err(tr))")
SHOWING = "    import matplotlib.pyplot as plt; display(A); plt.figure(); plt.show()\n    theta ="


def cell_with(notebook, text):
    [cell] = [c for c in notebook.cells if c.cell_type == "code" and text in c.source]
    return cell


def run(notebook, path, monkeypatch):
    monkeypatch.setenv("PYTHONPATH", str(ROOT))
    monkeypatch.setenv("IPYTHONDIR", str(path.parent / ".ipython"))
    nbformat.write(notebook, path)
    NotebookClient(notebook, timeout=120, resources={"metadata": {"path": path.parent}}).execute()
    nbformat.write(notebook, path)


@pytest.mark.parametrize("language", ["en", "zh"])
def test_every_starter_notebook_is_valid_and_is_nobodys_work(course, language):
    for id, assignment in course.assignments.items():
        text = starter_notebook(assignment, language, None)
        nbformat.validate(nbformat.reads(text, 4))
        assert not SubmittedCode({f"{id}.ipynb": text.encode()}, course).begun()
        assert (
            written_state(read_report("a.ipynb", text.encode(), outputs=False).markdown) != "there"
        )


def test_scores_agree_live_saved_packed_and_in_the_gradebook(tmp_path, monkeypatch):
    work = tmp_path / "work"
    command("init", work, "--notebook", "--only", "hw04", "--lang", "en")
    notebook = nbformat.read(work / "hw04.ipynb", 4)
    cell_with(notebook, "def fit_ridge").source = edited(FIT, "    theta =", SHOWING)
    cell_with(notebook, "def select_alpha").source = LEAKY
    notebook.cells[-1].source = "The test rows are never looked at."
    notebook.cells.append(nbformat.v4.new_code_cell('show("hw04")'))
    notebook.cells.append(
        nbformat.v4.new_code_cell('r = check("HW4"); print(r.earned, r.possible)')
    )
    run(notebook, work / "hw04.ipynb", monkeypatch)

    [report] = cell_with(notebook, 'check("hw04"').outputs
    for kind in ("text/html", "text/plain"):
        assert "6 / 8" in report.data[kind]
        assert "training error" in report.data[kind]
    picture = report.data["text/html"].partition("base64,")[2].partition('"')[0]
    assert len(ElementTree.fromstring(base64.b64decode(picture)).findall("{*}polyline")) == 2
    assert "<h1>hw04" in notebook.cells[-2].outputs[0].data["text/html"]
    assert notebook.cells[-1].outputs[-1].text == "6 8\n"

    listing = command("pack", "--id", "20260042", "--name", "张三", cwd=work)
    assert "6 / 8" in listing
    assert "there, in hw04.ipynb" in listing
    assert "run from the top" not in listing

    (tmp_path / "download").mkdir()
    shutil.move(work / "20260042-张三-hw04.zip", tmp_path / "download/mmexport1760000000.zip")
    unconfined = ["--unconfined"] * bool(why_unavailable())
    command("batch", tmp_path / "download", "--out", tmp_path / "class", *unconfined)
    [row] = csv.DictReader((tmp_path / "class/gradebook.csv").open(encoding="utf-8-sig"))
    assert "20260042" in row.values()
    assert float(row["hw04"]) == 6


def test_a_notebook_imports_another_and_pack_warns_of_cells_out_of_order(
    course, tmp_path, monkeypatch
):
    def notebook(*cells):
        return nbformat.v4.new_notebook(cells=[*map(nbformat.v4.new_code_cell, cells)])

    write(tmp_path, {"hw02.py": course.assignments["hw02"].starter("en")})
    nbformat.write(
        notebook("from grader import check", FIT, 'check("hw02")'), tmp_path / "hw02.ipynb"
    )
    live = notebook("from grader import check\nfrom hw02 import *", SELECT, 'check("hw04")')
    live.cells.insert(1, nbformat.v4.new_code_cell('check("hw99")'))
    live.cells[1].metadata.tags = ["raises-exception"]
    run(live, tmp_path / "hw04.ipynb", monkeypatch)
    [line] = live.cells[1].outputs[0].traceback
    assert line.startswith("grader: There is no assignment 'hw99'")
    assert "8 / 8" in live.cells[-1].outputs[0].data["text/plain"]

    del live.cells[0]
    nbformat.write(live, tmp_path / "hw04.ipynb")
    listing = command("pack", "hw04", "--id", "1", "--name", "A", cwd=tmp_path)
    assert "hw04.ipynb shows 8 / 8 for hw04, but run from the top" in listing
