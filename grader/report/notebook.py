"""A check and a statement as HTML for a notebook, which may have a light or a dark theme."""

from __future__ import annotations

import base64
import re
from collections.abc import Iterator
from html import escape
from itertools import cycle

from grader.report.chart import Chart, chart
from grader.report.problems import Problem
from grader.report.screen import cells
from grader.report.self_check import Role, SelfCheck, needs_a_table
from grader.results import AssignmentResult, Failure, Plot
from grader.submission.written import OUTPUT_MARK
from grader.text import Language, Text, printable

# Styles are inline and plots are images, since Jupyter strips anything else from a notebook that
# was made on another computer.
_GREEN, _AMBER, _RED, _BLUE = "#2e9e5b", "#c77d00", "#e0483e", "#3584e4"
_DIM = "opacity:.7"
_CODE = "white-space:pre-wrap;overflow-wrap:anywhere;margin:4px 0;font-family:monospace"
_CELL = "text-align:left;vertical-align:top;padding:2px 16px 2px 0;font-size:13px"
_STYLES: dict[Role, str] = {
    "plain": "",
    "cause": "font-weight:600",
    "finding": "font-weight:600",
    "hint": f"color:{_BLUE}",
}
_CURVES = ((_BLUE, "none"), (_AMBER, "6 3"), (_GREEN, "2 3"), (_RED, "8 3 2 3"))
_SCORE = re.compile(rb'data-assignment=\\"([\w-]+)\\" data-earned=\\"(\d+(?:\.\d+)?)\\"')
_MATHS = re.compile(r"\$\$[^$]+\$\$|\$[^$\s](?:[^$\n]*[^$\s])?\$")


def check_html(check: SelfCheck, language: Language) -> str:
    """The report on one assignment."""
    [item] = check.result.assignments
    parts = [_score(check, item, language)]
    parts += (_box(_RED, *_problem(check, each, language)) for each in check.problems)
    parts += (_box(_AMBER, _line(text[language])) for text in check.lacking())
    parts += (_box(_GREEN, _line(text[language])) for text in check.credits)
    parts += (_box(_AMBER, _line(note.text[language])) for note in check.notes)
    parts += (_image(plot, language) for plot in check.plots)
    score = f'data-assignment="{item.id}" data-earned="{item.earned:g}"'
    return f'{OUTPUT_MARK} {score} style="max-width:760px;line-height:1.5">{"".join(parts)}</div>'


def live_scores(notebook: bytes) -> dict[str, float]:
    """The points that a saved notebook's last output of `check_html` shows for each assignment."""
    return {id.decode(): float(earned) for id, earned in _SCORE.findall(notebook)}


def statement_html(markdown: str) -> str:
    """Maths is kept as it was typed, for the notebook to typeset."""
    from markdown_it import MarkdownIt
    from markdown_it.rules_inline import StateInline

    def maths(state: StateInline, silent: bool) -> bool:
        if match := _MATHS.match(state.src, state.pos, state.posMax):
            if not silent:
                state.push("text", "", 0).content = match[0]
            state.pos = match.end()
        return bool(match)

    parser = MarkdownIt().enable("table")
    parser.inline.ruler.before("escape", "maths", maths)
    return f"{OUTPUT_MARK}>{parser.render(markdown)}</div>"


def _score(check: SelfCheck, item: AssignmentResult, language: Language) -> str:
    colour = _GREEN if item.earned == item.possible else _AMBER if item.earned else _RED
    written, is_missing = check.written_points(item)
    functions = []
    for name in dict.fromkeys(each.function for each in item.checks):
        passed = all(each.status == "passed" for each in item.checks if each.function == name)
        mark = _span("✓", f"color:{_GREEN}") if passed else _span("✗", f"color:{_RED}")
        functions.append(f"{mark} {_span(name, 'font-family:monospace;margin-right:16px')}")
    return (
        f"<div>{_span(f'{item.id} {item.title[language]}', 'font-size:1.2em;font-weight:600')} "
        + _span(
            f"{item.earned:g} / {item.possible:g}",
            f"font-size:1.2em;font-weight:600;margin:0 12px;color:{colour}",
        )
        + _span(written[language], f"color:{_AMBER}" if is_missing else _DIM)
        + f"</div><div>{' '.join(functions)}</div>"
    )


def _problem(check: SelfCheck, problem: Problem, language: Language) -> Iterator[str]:
    failure = problem.failure
    where = failure.place.label[language] if failure.place else ""
    call = _span(failure.call or problem.check.function, "font-family:monospace;font-weight:600")
    yield f"<div>{call} {_span(f'(-{problem.points:g}) {where}', _DIM)}</div>"
    yield _differences(failure, language)
    for place in dict.fromkeys(failure.traceback):
        yield _code(f"{place.label[language]}  {place.code}")
    for text, role in check.remarks(problem):
        yield _line(text[language], _STYLES[role])
    if failure.printed:
        yield _line(Text("It printed:", "它打印了：")[language], _DIM)
        yield _code(failure.printed)
    if failure.arguments:
        summary = Text("The call, to paste into a cell", "完整的调用，可粘贴到单元格中")[language]
        script = _code("\n".join(failure.script))
        yield f'<details><summary style="{_DIM}">{summary}</summary>{script}</details>'


def _differences(failure: Failure, language: Language) -> str:
    if not needs_a_table(failure):
        return ""
    labels = "", Text("expected", "期望")[language], Text("got", "实际")[language]
    rows = [[_span(label, _DIM) for label in labels]]
    rows += (
        [_code(text) for text in (row.field, row.expected, row.got)] for row in failure.differences
    )
    body = "".join(
        '<tr style="background:none">'
        + "".join(f'<td style="{_CELL}">{cell}</td>' for cell in row)
        + "</tr>"
        for row in rows
    )
    return f'<table style="margin:4px 0;table-layout:auto">{body}</table>'


def _image(plot: Plot, language: Language) -> str:
    if not (drawn := chart(plot)):
        return ""
    title = escape(plot.title[language])
    area = f"0 -40 {drawn.width} {drawn.height + 40}"  # the title and legend are above the chart
    svg = (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="{area}" '
        'font-family="sans-serif" font-size="10" text-anchor="middle" fill="#333">'
        f'<rect y="-40" width="100%" height="100%" fill="#fff"/>'
        f'<text x="{drawn.width / 2}" y="-24" font-weight="bold">{title}</text>'
        f"{''.join(_shapes(drawn, plot.x_label[language], language))}</svg>"
    )
    source = f"data:image/svg+xml;base64,{base64.b64encode(svg.encode()).decode()}"
    return f'<img src="{source}" alt="{title}" width="370" style="margin:8px 8px 0 0">'


def _shapes(drawn: Chart, x_label: str, language: Language) -> Iterator[str]:
    for x, label in drawn.x_ticks:
        yield f'<path d="M{x} {drawn.top}V{drawn.bottom}" stroke="#e4e4e4"/>'
        yield f'<text x="{x}" y="{drawn.bottom + 14}">{label}</text>'
    for y, label in drawn.y_ticks:
        yield f'<path d="M{drawn.left} {y}H{drawn.right}" stroke="#e4e4e4"/>'
        yield f'<text x="{drawn.left - 5}" y="{y + 3}" text-anchor="end">{label}</text>'
    middle = (drawn.left + drawn.right) / 2
    yield f'<text x="{middle}" y="{drawn.bottom + 30}">{escape(x_label)}</text>'
    key = 12.0  # where the next entry of the legend starts
    for (name, points), (colour, dashes) in zip(drawn.curves, cycle(_CURVES)):
        pen = f'fill="none" stroke="{colour}" stroke-width="1.6" stroke-dasharray="{dashes}"'
        corners = " ".join(f"{x},{y}" for x, y in points)
        yield f'<polyline points="{corners}" {pen}/>'
        yield from (f'<circle cx="{x}" cy="{y}" r="2" fill="{colour}"/>' for x, y in points)
        yield f'<path d="M{key} -7h16" {pen}/>'
        yield f'<text x="{key + 19}" y="-4" text-anchor="start">{escape(name[language])}</text>'
        key += 28 + 5.2 * cells(name[language])


def _box(colour: str, *parts: str) -> str:
    style = f"border-left:3px solid {colour};padding:2px 0 2px 12px;margin:10px 0"
    return f'<div style="{style}">{"".join(parts)}</div>'


def _line(text: str, style: str = "") -> str:
    marked = re.sub(r"`([^`\n]+)`", r"<code>\1</code>", _escaped(text))
    return f'<div style="white-space:pre-wrap;{style}">{marked}</div>'


def _code(text: str) -> str:
    return f'<div style="{_CODE}">{_escaped(text)}</div>'


def _span(text: str, style: str) -> str:
    return f'<span style="{style}">{_escaped(text)}</span>'


def _escaped(text: str) -> str:
    """A dollar sign stands alone in its element, so that the notebook sees no maths in it."""
    return escape(printable(text), quote=False).replace("$", "<span>$</span>")
