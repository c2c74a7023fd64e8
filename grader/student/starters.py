"""What a student starts from: a script and a template for the written part, or one notebook."""

from __future__ import annotations

import ast
import json
import re
from itertools import pairwise
from pathlib import Path
from typing import Any

from grader.course.model import Assignment, Course
from grader.submission.code import SubmittedCode
from grader.submission.written import as_given, template_parts
from grader.text import Language, Text, default_language, listed

_IN_A_NOTEBOOK = Text(
    "> In this notebook, the written part goes in the cells at the end, and needs no other file.",
    "> 使用本 notebook 时，书面部分直接写在末尾的单元格中，不需要另交文件。",
)


def starter_files(assignment: Assignment, language: Language) -> dict[str, str]:
    files = {}
    if assignment.spec.functions:
        files[f"{assignment.id}.py"] = assignment.starter(language)
    if assignment.spec.written:
        files[f"{assignment.id}.md"] = "\n\n\n".join(template_parts(assignment, language)) + "\n\n"
    return files


def starter_notebook(assignment: Assignment, language: Language, course: Path | None) -> str:
    """The statement, the starter, a cell that checks it, and a cell for each line of the rubric."""
    statement = assignment.statement(language).rstrip()
    if assignment.spec.written:
        statement += f"\n\n{_IN_A_NOTEBOOK[language]}"
    cells = [_markdown(as_given(statement))]
    cells.append(_code("from grader import check, inputs, show"))
    if assignment.spec.functions:
        cells += map(_code, _split_at_definitions(assignment.starter(language)))
        options = [json.dumps(assignment.id)]
        if course:
            options.append(f"course={json.dumps(str(course.resolve()), ensure_ascii=False)}")
        if language != default_language():
            options.append(f'lang="{language}"')
        cells.append(_code(f"check({', '.join(options)})"))
    if assignment.spec.written:
        title, *headings = template_parts(assignment, language)
        cells.append(_markdown(title))
        if (figures := listed(assignment.spec.figures)).en:
            cells.append(
                _code(Text(f"# Draw {figures.en} here.", f"# 在这里画 {figures.zh}。")[language])
            )
        cells += (cell for heading in headings for cell in (_markdown(heading), _markdown("")))
    notebook = {
        "cells": [{"id": f"cell-{number}"} | cell for number, cell in enumerate(cells, start=1)],
        "metadata": {
            "kernelspec": {"display_name": "Python 3", "language": "python", "name": "python3"}
        },
        "nbformat": 4,
        "nbformat_minor": 5,
    }
    return json.dumps(notebook, ensure_ascii=False, indent=1) + "\n"


def holds_work(script: Path, assignment: Assignment, course: Course) -> bool:
    """Whether the script is there, with more than the starter in it."""
    files = {script.name: script.read_bytes()} if script.is_file() else {}
    return bool(files and SubmittedCode(files, course).candidates(assignment.id))


def write_if_absent(path: Path, text: str) -> bool:
    try:
        with path.open("x", encoding="utf-8") as file:
            file.write(text)
    except FileExistsError:
        return False
    return True


def _split_at_definitions(starter: str) -> list[str]:
    """Each function or class gets a cell. The docstring, which is about the script, is left out."""
    module, lines = ast.parse(starter), re.sub(r"  # noqa\b.*", "", starter).split("\n")
    has_docstring = ast.get_docstring(module) is not None
    cuts = [module.body[0].end_lineno if has_docstring else 0]
    for before, statement in pairwise(module.body):
        if isinstance(statement, ast.FunctionDef | ast.ClassDef):
            cuts.append(before.end_lineno)
    pieces = ("\n".join(lines[start:end]).strip() for start, end in pairwise([*cuts, None]))
    return [piece for piece in pieces if piece]


def _markdown(text: str) -> dict[str, Any]:
    return {"cell_type": "markdown", "metadata": {}, "source": text.splitlines(keepends=True)}


def _code(text: str) -> dict[str, Any]:
    return _markdown(text) | {"cell_type": "code", "execution_count": None, "outputs": []}
