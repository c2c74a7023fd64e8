"""Finds the column to fill in: in an LMS's own table, or in any sheet with student numbers."""

from __future__ import annotations

import re
from collections.abc import Callable, Mapping
from datetime import UTC, datetime
from pathlib import Path
from typing import Literal

from grader.lms import blackboard, canvas, moodle, plain, workbooks
from grader.lms.filling import Cell, Column, Filling, as_csv, number_in
from grader.lms.grids import csv_rows
from grader.lms.people import LOGIN, NAME, Person
from grader.lms.rosters import Roster, read_roster
from grader.lms.tables import Row, Table, plain_title
from grader.text import UserError, listed

Target = Literal["canvas", "moodle", "table"]

_GRADE = ("grade", "score", "points", "mark", "成绩", "分数", "得分", "成績")
_OUT_OF = re.compile(
    r"(?:满分|滿分|out of|max(?:imum)?)\D?\s*(\d+(?:\.\d+)?)"
    r"|[(（](\d+(?:\.\d+)?) ?(?:分制?|points|pts)[)）]",
    re.IGNORECASE,
)
_REMARK = re.compile(r"\s*[\[(（].*", re.DOTALL)


def find_column(
    path: Path, target: Target, title: str | None, is_for_the_scores: Callable[[str], bool]
) -> Column:
    """`is_for_the_scores` says whether a title names the assignment that is being exported."""
    if title and target == "moodle":
        raise UserError(
            "A Moodle worksheet has one column for grades. Leave out --column.",
            "Moodle 评分表只有一列成绩。请去掉 --column。",
        )
    roster = read_roster(path)
    if target == "table":
        return _any_table(roster, title or _likely_title(roster, is_for_the_scores))
    if roster.lms != target and target == "canvas":
        raise UserError(
            f"{path} is not a Canvas gradebook. Download it with Grades > Export.",
            f"{path} 不是 Canvas 成绩册。请在“评分 > 导出”中下载。",
        )
    if roster.lms != target:
        raise UserError(
            f"{path} is not a Moodle worksheet. Download the assignment's grading worksheet.",
            f"{path} 不是 Moodle 评分表。请在该作业中下载离线评分表。",
        )
    if len(roster.tables) > 1:
        raise UserError(
            f"{path} has such a table on several sheets. Give the file as you downloaded it.",
            f"{path} 的多个工作表都有这样的表格。请使用下载得到的原始文件。",
        )
    if target == "canvas":
        return canvas.gradebook_column(*roster.tables[0], title)
    return moodle.worksheet_column(*roster.tables[0], datetime.now(UTC))


def _titles(table: Table, people: list[Person]) -> dict[int, str]:
    """Of the columns that could hold grades. A registrar's header may take two rows."""
    rows = [table.header]
    if people and table.rows[0].line == table.header_line + 1 != people[0].line:
        rows.append([cell if number_in(cell) is None else "" for cell in table.rows[0].cells])
    taken = {table.column(*titles) for titles in (plain.ID, LOGIN, NAME)}
    return {
        index: cell.strip()
        for row in rows
        for index, cell in enumerate(row)
        if cell.strip() and index not in taken
    }


def _likely_title(roster: Roster, is_for_the_scores: Callable[[str], bool]) -> str:
    titles = list(dict.fromkeys(it for pair in roster.tables for it in _titles(*pair).values()))
    likely = [title for title in titles if is_for_the_scores(title)]
    likely = likely or [it for it in titles if plain_title(_REMARK.sub("", it)) in _GRADE]
    if len(likely) != 1:
        raise _which(roster.path, likely or titles)
    return likely[0]


def _which(path: Path, titles: list[str]) -> UserError:
    choices = listed(map(repr, titles[:20]))
    return UserError(
        f"Say with --column which column of {path} to fill in"
        + (f": {choices.en}." if titles else ".")
        + " A new title adds a column.",
        f"请用 --column 指定要填写 {path} 的哪一列"
        + (f"：{choices.zh}。" if titles else "。")
        + "指定新的标题则会添加一列。",
    )


def _index(table: Table, titles: dict[int, str], wanted: str) -> int | None:
    """The column with this title, which may be given without a remark in brackets."""
    for spelt in (str.strip, plain_title, lambda title: plain_title(_REMARK.sub("", title))):
        given = wanted.strip() if spelt is str.strip else plain_title(wanted)
        found = [index for index, title in titles.items() if spelt(title) == given]
        if len(found) > 1:
            raise _which(table.path, [titles[index] for index in found])
        if found:
            return found[0]
    if table.column(wanted) is not None:
        raise _which(table.path, list(titles.values()))
    return None


def _any_table(roster: Roster, wanted: str) -> Column:
    data = roster.path.read_bytes()
    tables = {table.sheet: table for table, _ in roster.tables}
    dialect = roster.tables[0][0].dialect
    if not (dialect or workbooks.is_xlsx(data)):
        raise UserError(
            f"{roster.path} cannot be written in its old format. Save it as XLSX, and give that.",
            f"{roster.path} 是旧格式，无法写入。请另存为 XLSX 后再指定该文件。",
        )
    titles = {table.sheet: _titles(table, people) for table, people in roster.tables}
    found = {sheet: _index(tables[sheet], titles[sheet], wanted) for sheet in tables}
    columns = {sheet: index for sheet, index in found.items() if index is not None}
    is_new = not columns
    if is_new:
        columns = {sheet: _first_free_column(table) for sheet, table in tables.items()}
    title = next(titles[sheet].get(index, wanted) for sheet, index in columns.items())
    formulas = {} if dialect else {it: workbooks.formula_cells(data, it) for it in columns}

    def fill(cells: Mapping[Row, Cell]) -> Filling:
        texts: dict[str, dict[workbooks.Place, str]] = {
            sheet: {(tables[sheet].header_line, index): wanted} if is_new else {}
            for sheet, index in columns.items()
        }
        for row, cell in cells.items():
            texts[row.sheet][row.line, columns[row.sheet]] = cell.text
        if dialect:
            return Filling(_csv_with(data, tables[""], texts[""]), roster.path.suffix)
        filled = _xlsx_with(roster.path, data, texts)
        return Filling(filled, roster.path.suffix, any(formulas.values()))

    out_of = _OUT_OF.search(title)
    return Column(
        title=title,
        key=f"table {plain_title(title)}",
        people=[it for table, own in roster.tables if table.sheet in columns for it in own],
        maximum=float(out_of[1] or out_of[2]) if out_of else blackboard.total_points(title),
        value=lambda row: row[index] if (index := columns[row.sheet]) < len(row.cells) else "",
        is_locked=lambda row: (row.line, columns[row.sheet]) in formulas.get(row.sheet, ()),
        fill=fill,
    )


def _first_free_column(table: Table) -> int:
    rows = (table.header, *(row.cells for row in table.rows))
    return 1 + max(index for row in rows for index, cell in enumerate(row) if cell.strip())


def _csv_with(data: bytes, table: Table, texts: Mapping[workbooks.Place, str]) -> bytes:
    """In the file's own encoding, delimiter and decimal mark, with its title and blank rows."""
    assert table.dialect
    encoding, delimiter = table.dialect
    has_commas = delimiter != "," and any(
        re.fullmatch(r"\d+,\d\d?", cell) for row in table.rows for cell in row.cells
    )
    changes = {line: (index, text) for (line, index), text in texts.items()}
    people = {table.header_line, *(row.line for row in table.rows)}
    width = max((index + 1 for _, index in texts), default=0)

    def changed(line: int, cells: list[str]) -> list[str]:
        if line in people:
            cells += [""] * (width - len(cells))
        if line in changes:
            index, text = changes[line]
            cells[index] = text.replace(".", ",") if has_commas and number_in(text) else text
        return cells

    rows = (changed(*pair) for pair in enumerate(csv_rows(data, table.dialect), 1))
    text = as_csv(rows, delimiter, "\r\n" if b"\r" in data else "\n")
    try:
        return text.encode("utf_8_sig" if data.isascii() and not text.isascii() else encoding)
    except UnicodeEncodeError:  # the new column's title
        return text.encode("utf_8_sig")


def _xlsx_with(path: Path, data: bytes, texts: dict[str, dict[workbooks.Place, str]]) -> bytes:
    values = {
        sheet: {at: text if (n := number_in(text)) is None else n for at, text in own.items()}
        for sheet, own in texts.items()
    }
    try:
        return workbooks.with_values(data, values)
    except workbooks.DamagedError:
        raise UserError(
            f"{path} is laid out in a way that cannot be changed safely. "
            "Open it in a spreadsheet, save it as XLSX, and try again.",
            f"{path} 的内部结构特殊，无法安全修改。请用电子表格打开并另存为 XLSX 后重试。",
        ) from None
