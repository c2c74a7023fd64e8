"""Which text, files and code belong to an assignment, and when they count as changed."""

import hashlib
import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from grader.marking.excerpt import Module
from grader.marking.work import Portfolio, Work
from tests.classroom.small_course import HW01, HW02
from tests.support import ROOT


@pytest.fixture(scope="module")
def work(original):
    course = original.folder.course

    def make(*attempts, id="hw01", code="hw01.py"):
        contents, kept = {}, []
        for files in attempts:
            kept.append({})
            for name, content in files.items():
                data = content.encode() if isinstance(content, str) else content
                kept[-1][name] = f"{hashlib.sha256(data).hexdigest()}-file"
                contents[kept[-1][name]] = data
        latest = {name: stored for files in kept for name, stored in files.items()}
        portfolio = Portfolio(course, kept, contents.__getitem__)
        return Work(portfolio, course.assignments[id], latest, code)

    return make


def texts(work):
    return [writing.text for writing in work.writings]


def notebook(*cells):
    return json.dumps({"cells": [{"cell_type": kind, **fields} for kind, fields in cells]})


@pytest.mark.parametrize(
    "name", ["hw01.md", "HW1 (2).MD", "作业1.md", "hw01.md.txt", "hw01.txt", "hw01/report.md"]
)
@pytest.mark.parametrize("encoding", ["utf-8-sig", "gbk", "utf-16"])
def test_its_own_file_is_shown_whole(work, name, encoding):
    files = {name: "加倍就是乘二。\r\n# hw02".encode(encoding), "README.md": "Hello"}
    assert texts(work(files)) == ["加倍就是乘二。\n# hw02"]


@pytest.mark.parametrize(
    ("text", "section"),
    [
        ("Hi\n# hw01\nA\n# Part 2\nB\n# hw02\nC", "# hw01\nA\n# Part 2\nB"),
        ("# hw01 to hw02\n## hw02\nC\n## 作业1 加倍\nA", "## 作业1 加倍\nA"),
        ("#hw01\n```\n# hw02\n```\nA\n#hw02\nC", "#hw01\n```\n# hw02\n```\nA"),
        ("# hw01\n## Unlike hw02\nA\n# hw02\n## Unlike hw01", "# hw01\n## Unlike hw02\nA"),
        ("HW1\n===\nA\n\nHW2\n===\nC", "HW1\n===\nA"),
        ("No headings at all", "No headings at all"),
        ("# hw02\nC", None),
    ],
)
def test_a_shared_file_gives_its_section(work, text, section):
    assert texts(work({"answers.md": text})) == ([section] if section else [])


@given(st.permutations(["hw01", "hw02", "hw03"]), st.lists(st.text("ab $\n"), min_size=3))
def test_sections_in_any_order_give_back_what_was_written(work, ids, bodies):
    parts = {id: f"## {id}\n{body}." for id, body in zip(ids, bodies, strict=False)}
    for id in ids:
        assert texts(work({"all.md": "\n".join(parts.values())}, id=id)) == [parts[id]]


def test_a_notebook_gives_its_markdown_and_figures(work):
    pasted = {"a.png": {"image/png": "QUJD"}}
    cells = notebook(
        ("markdown", {"source": ["# hw01\n", "![](attachment:a.png)"], "attachments": pasted}),
        ("code", {"source": "# hw02", "outputs": [{"data": {"image/png": ["RE\n", "VG\n"]}}]}),
        ("code", {"outputs": [{"data": {"text/html": "<b>", "application/json": {"a": 1}}}]}),
        ("markdown", {"source": "# hw02\nC"}),
    )
    assert texts(work({"all.ipynb": cells}, code="all.ipynb")) == [
        "# hw01\n![](data:image/png;base64,QUJD)\n\n![](data:image/png;base64,REVG)"
    ]


@pytest.mark.parametrize(
    ("name", "content", "reason"),
    [("hw01.md", "a" * (2**21 + 1), "over 2 MB"), ("hw01.ipynb", "[" * 10**5, "damaged")],
    ids=["huge", "nested"],
)
def test_what_cannot_be_read_says_so(work, name, content, reason):
    [writing] = work({name: content}).writings
    assert reason in writing.unreadable.en


def test_a_scan_goes_with_the_work_that_it_came_with(work):
    first = {"hw01.py": HW01, "scan.pdf": "1", "hw01.docx": "2", "data.csv": "3"}
    second = {"hw02.py": HW02, "IMG_1.jpg": "4", "hw1 late.png": "5"}
    assert work(first, second).attachments == ["scan.pdf", "hw01.docx", "hw1 late.png"]
    assert work(first, second, id="hw02").attachments == ["IMG_1.jpg"]
    at_once = {"all.py": HW01 + HW02, "hw01.png": "1", "scan.pdf": "2"}
    assert work(at_once, id="hw02").attachments == ["scan.pdf"]


def test_a_figure_goes_with_the_text_that_shows_it(work):
    files = {"hw01.md": "![](my%20plot.png)", "hw02.md": "None", "my plot.png": "1"}
    assert work(files).attachments == ["my plot.png"]
    assert work(files, id="hw02").attachments == []


SEPARATE = {"hw01.py": HW01, "hw01.md": "A", "hw01.png": "1"}
SHARED = {"all.py": "K = 2\n" + HW01.replace("2 *", "K *"), "all.md": "# hw01\nA"}


@pytest.mark.parametrize(
    ("before", "change", "is_changed"),
    [
        (SEPARATE, {"hw01.md": "B"}, True),
        (SEPARATE, {"hw01.py": HW01 + "# mended"}, True),
        (SEPARATE, {"hw01.png": "2"}, True),
        (SEPARATE, {"photo.jpg": "3"}, True),
        (SEPARATE, {"hw02.py": HW02, "hw02.md": "C", "photo.jpg": "3", "helpers.py": ""}, False),
        (SHARED, {"all.md": "# hw01\nB"}, True),
        (SHARED, {"all.py": SHARED["all.py"].replace("K = 2", "K = 3")}, True),
        (SHARED, {"all.md": "# hw01\nA\n\n# hw02\nC", "all.py": HW02 + SHARED["all.py"]}, False),
    ],
)
def test_only_its_own_work_changes_the_digest(work, before, change, is_changed):
    code = next(iter(before))
    assert (work(before, code=code).digest != work(before, change, code=code).digest) is is_changed


def test_an_excerpt_follows_what_the_functions_use():
    text = "import a, b\nimport c\n%time 1\n@a\ndef f():\n  g()\ndef other(): c\ndef g(): f\nf()"
    assert Module(text).excerpt(["f"]) == [1, 4, 5, 6, 8]
    assert Module("def f(:\n  pass").excerpt(["f"]) == [1, 2]
    assert Module("f = " + "(" * 5000).excerpt(["f"]) == [1]


def test_the_kits_readme_is_nobodys_answer_unless_it_gains_a_section(work):
    readme = (ROOT / "grader/staff/templates/kit-README.md").read_text("utf-8")
    assert texts(work({"hw01.py": HW01, "README.md": readme})) == []
    assert texts(work({"hw01.py": HW01, "README.md": f"{readme}\n# hw01\nMine"})) == [
        "# hw01\nMine"
    ]
