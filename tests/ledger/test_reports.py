"""Which text, documents and pictures are an assignment's, and when they count as changed."""

import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from grader.ledger.reports import carry_over, digest_of, part_for, reports_in
from grader.submission.written import KIT_README, OUTPUT_MARK, template_parts
from tests.ledger.small_course import HW01, SQUARE


def as_bytes(files):
    return {name: it.encode() if isinstance(it, str) else it for name, it in files.items()}


def names(course, files, *ids):
    return {id: list(found) for id, found in reports_in(as_bytes(files), course, ids).items()}


def texts(course, files, id="hw01"):
    files = as_bytes(files)
    found = reports_in(files, course, [id]).get(id, {})
    return [part_for(id, name, files[name], course).markdown for name in found]


def notebook(*cells):
    return json.dumps({"cells": [{"cell_type": kind, **fields} for kind, fields in cells]})


@pytest.mark.parametrize(
    "name", ["hw01.md", "HW1 (2).MD", "作业1.md", "hw01.md.txt", "hw01.txt", "hw01/report.md"]
)
@pytest.mark.parametrize("encoding", ["utf-8-sig", "gbk", "utf-16"])
def test_its_own_file_is_shown_whole(course, name, encoding):
    files = {name: "加倍就是乘二。\r\n# hw02".encode(encoding), "requirements.txt": "numpy"}
    assert texts(course, files) == ["加倍就是乘二。\n# hw02"]


@pytest.mark.parametrize(
    ("text", "section"),
    [
        ("Hi\n# hw01\nA\n# Part 2\nB\n# hw02\nC", "# hw01\nA\n# Part 2\nB"),
        ("# hw01 to hw02\n## hw02\nC\n## 作业1 加倍\nA", "## 作业1 加倍\nA"),
        ("#hw01\n```\n# hw02\n```\nA\n#hw02\nC", "#hw01\n```\n# hw02\n```\nA"),
        ("# hw01\n## Unlike hw02\nA\n# hw02\n## Unlike hw01", "# hw01\n## Unlike hw02\nA"),
        ("HW1\n===\nA\n\nHW2\n===\nC", "HW1\n===\nA"),
        ("No headings at all", "No headings at all"),
        ("# 实验一\nA", "# 实验一\nA"),
        ("# hw02\nC\n# hw03\nD", None),
        (f"{KIT_README}\nHow to begin", None),
        (f"{KIT_README}\nHow to begin\n# hw01\nMine", "# hw01\nMine"),
    ],
)
def test_a_shared_file_gives_its_section(course, text, section):
    assert texts(course, {"answers.md": text}) == ([section] if section else [])


@settings(max_examples=25, deadline=None)
@given(st.permutations(["hw01", "hw02", "hw03"]), st.lists(st.text("ab $\n"), min_size=3))
def test_sections_in_any_order_give_back_what_was_written(course, ids, bodies):
    parts = {id: f"## {id}\n{body}." for id, body in zip(ids, bodies, strict=False)}
    for id in ids:
        assert texts(course, {"all.md": "\n".join(parts.values())}, id) == [parts[id]]


@pytest.mark.parametrize("name", ["实验四报告.docx", "lab4.pdf", "IMG_1.jpg", "作业3.docx"])
def test_a_report_goes_with_its_hand_in_whatever_it_is_called(course, name):
    assert names(course, {"hw04.py": "", name: "1", "data.csv": "2"}, "hw04")["hw04"] == [name]


def test_among_several_assignments_a_name_or_a_link_decides(course):
    files = {"hw01.md": "![](my%20plot.png)", "my plot.png": "1", "hw02.pdf": "2", "scan.pdf": "3"}
    assert names(course, files, "hw01", "hw02") == {
        "hw01": ["hw01.md", "scan.pdf", "my plot.png"],
        "hw02": ["hw02.pdf", "scan.pdf"],
    }


def test_a_report_sent_alone_is_placed_only_by_its_name(course):
    assert names(course, {"hw03.md": "A", "scan.pdf": "1"}) == {"hw03": ["hw03.md"]}


def test_an_untouched_template_is_not_a_report(course):
    template = "\n\n".join(template_parts(course.assignments["hw01"], "zh"))
    assert names(course, {"hw01.md": template}, "hw01") == {}


def test_a_notebook_gives_its_prose_and_everything_that_it_output(course):
    outputs = [
        {"data": {"image/png": ["RE\n", "VG\n"], "text/plain": "<Figure>"}},
        {"data": {"image/svg+xml": ["<svg/>"]}},
        {"text": ["# hw02\n", "10%\r100%\n", "\x1b[1m```"]},
        {"data": {"text/plain": "0.3", "application/json": float("nan")}},
        {"data": {"text/html": f"{OUTPUT_MARK}>8 / 8</div>", "text/plain": "8 / 8"}},
        {"ename": "NameError", "evalue": "x"},
    ]
    pasted = {"a b.png": {"image/png": "QUJD"}}
    cells = notebook(
        ("markdown", {"source": '# hw01\n<img src="attachment:a%20b.png">', "attachments": pasted}),
        ("code", {"source": "# hw02", "outputs": outputs}),
        ("markdown", {"source": "# hw02\nC"}),
    )
    assert texts(course, {"all.ipynb": cells})[0].split("\n\n") == [
        '# hw01\n<img src="data:image/png;base64,QUJD">',
        "![](data:image/png;base64,REVG)",
        "![](data:image/svg+xml;base64,PHN2Zy8+)",
        "````output\n# hw02\n100%\n```\n````",
        "```output\n0.3\n```",
        "```output\nNameError: x\n```",
    ]


@pytest.mark.parametrize(
    ("name", "content", "reason"),
    [("hw01.md", b"a" * (20 * 2**20 + 1), "over 20 MB"), ("hw01.ipynb", b"[" * 10**5, "damaged")],
    ids=["huge", "nested"],
)
def test_what_cannot_be_read_is_kept_and_says_so(course, name, content, reason):
    assert names(course, {name: content}, "hw01") == {"hw01": [name]}
    assert reason in part_for("hw01", name, content, course).unreadable.en


SEPARATE = {"hw01.md": "A", "hw01.png": "1"}
SHARED = {"answers.md": "# hw01\nA"}


@pytest.mark.parametrize(
    ("first", "second", "kept", "is_changed"),
    [
        (SEPARATE, {"hw01.md": "B"}, ["hw01.md", "hw01.png"], True),
        (SEPARATE, {"hw01 (1).md": "A"}, ["hw01 (1).md", "hw01.png"], False),
        (SEPARATE, {"answers.md": "# hw01\nB"}, ["answers.md", "hw01.png"], True),
        (SEPARATE, {"answers.md": "B"}, ["answers.md", "hw01.png"], True),
        (SEPARATE, {"README.md": "Run it"}, ["README.md", "hw01.md", "hw01.png"], True),
        (SEPARATE, {"output.txt": "6"}, ["output.txt", "hw01.md", "hw01.png"], True),
        (SEPARATE, {"page 2.jpg": "2"}, ["page 2.jpg", "hw01.md", "hw01.png"], True),
        (SHARED, {"answers.md": "# hw01\nB\n# hw02\nC"}, ["answers.md"], True),
        (SHARED, {"answers.md": "# hw01\nA\n\n# hw02\nC"}, ["answers.md"], False),
    ],
)
def test_a_later_hand_in_replaces_only_what_it_revises(course, first, second, kept, is_changed):
    old, new = (reports_in(as_bytes(it), course, ["hw01"])["hw01"] for it in (first, second))
    assert list(carry_over(old, new)) == kept
    assert (digest_of(carry_over(old, new)) != digest_of(old)) is is_changed


def test_a_revised_txt_report_is_noticed_whatever_it_is_called(term):
    term.batch({"li/hw01.py": HW01, "li/报告.txt": "A", "li/requirements.txt": "numpy"}, "hw01")
    assert [*term.score("li", "hw01").counted.attempt.reports] == ["报告.txt"]
    term.mark("li", "hw01", 2)
    assert not term.asked
    term.batch({"li/hw01.py": HW01, "li/报告.txt": "B"}, "hw01")
    assert term.files("li", "hw01")["报告.txt"] == "B"
    assert [it[1:] for it in term.asked] == [("hw01", "li")]


READS_K = "def double(x):\n    return int(open('k.txt').read()) * x\n" + SQUARE


@pytest.mark.parametrize(
    "hand_ins",
    [
        [{"hw01.py": READS_K, "k.txt": "2"}],
        [{"hw01.py": READS_K, "k.txt": "3"}, {"k.txt": "2"}],
        [{"hw01.py": HW01, "k.txt": "2"}, {"hw01.py": READS_K, "k.txt": "2"}],
    ],
    ids=["beside the code", "sent after it", "named only by later code"],
)
def test_a_txt_file_that_the_code_names_is_data(term, hand_ins):
    for files in [*hand_ins, {"hw01.md": "A"}]:
        term.batch({f"li/{name}": text for name, text in files.items()}, "hw01")
    assert [*term.score("li", "hw01").counted.attempt.reports] == ["hw01.md"]
    assert term.cells("hw01") == {"li": "3"}
