import json

import pytest

from grader.course.load import load_course
from grader.submission.label import decode_label, encode_label
from grader.submission.report_text import read_report
from grader.submission.written import (
    KIT_README,
    as_given,
    sections,
    template_parts,
    without_statements,
    written_state,
)

WITH_WRITING = [item for item in load_course().assignments.values() if item.spec.written]


@pytest.mark.parametrize("language", ["en", "zh"])
def test_a_template_is_not_an_answer_until_a_word_is_added_anywhere(language):
    for assignment in WITH_WRITING:
        lines = "\n\n".join(template_parts(assignment, language)).split("\n")
        assert written_state("\r\n".join(lines)) == "template"
        for index in range(1, len(lines)):
            typed = [*lines[:index], lines[index] + " 过拟合", *lines[index + 1 :]]
            assert written_state("\n".join(typed)) == "there"


@pytest.mark.parametrize("text", ["", " \n", "## hw04\n", f"{KIT_README}\n# Kit\nInstall it."])
def test_nothing_a_bare_title_and_the_kits_readme_are_missing(text):
    assert written_state(text) == "missing"


def test_a_statement_is_dropped_unless_it_was_typed_into():
    given = as_given("# hw04\n\nExplain why.\n")
    assert without_statements(f"before\n{given}\nafter").split() == ["before", "after"]
    assert "Because." in without_statements(given.replace("why.", "why. Because."))


def test_a_notebooks_prose_is_its_markdown_cells():
    cells = [("markdown", as_given("# hw04\nExplain.")), ("code", "x = 1"), ("markdown", "Mine.")]
    notebook = {"cells": [{"cell_type": kind, "source": text} for kind, text in cells]}
    assert (
        read_report("a.ipynb", json.dumps(notebook).encode(), outputs=False).markdown.strip()
        == "Mine."
    )


def test_sections_are_cut_at_headings_but_not_at_comments_in_code_or_at_the_rubric():
    first = "#hw01\n```\n# hw02\n```\n# 1. Compare with hw02 (2 points)\none"
    cut = sections(f"{first}\n\nhw02\n====\ntwo", lambda title: {"hw01", "hw02"} & {*title.split()})
    assert cut == {"hw01": first, "hw02": "hw02\n====\ntwo"}


def test_a_label_is_read_back_and_a_bad_or_newer_one_is_ignored():
    label = decode_label(encode_label("007", "张三"))
    assert (label.id, label.name) == ("007", "张三")
    for data in (b"{", b"\xff", b"[]", b'{"format": 2, "id": "1", "name": "a"}'):
        assert decode_label(data) is None
