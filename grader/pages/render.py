"""Fills in the templates. Whatever they print is escaped, in the page's language."""

from __future__ import annotations

import base64
import hashlib
import re
from collections.abc import Callable
from datetime import datetime
from functools import cache
from pathlib import Path

import jinja2
from jinja2.runtime import Context
from markupsafe import Markup, escape

from grader.gradebook.notes import for_student
from grader.gradebook.times import show_time
from grader.pages.markdown import comment_to_html
from grader.report.chart import chart
from grader.report.problems import follow_throughs
from grader.results import GROUP_TITLES, add
from grader.text import Language, Text, listed, printable

STATIC = Path(__file__).parent / "static"
TEMPLATES = Path(__file__).parent / "templates"

Censor = Callable[[str], str]

_CODE = re.compile(r"`([^`\n]+)`")


def render(template: Path, language: Language, censor: Censor = str, **values: object) -> str:
    """All that the page prints goes through `censor`, except its own words and ready markup."""
    found = _environment(template.parent).get_template(template.name)
    return found.render(language=language, censor=censor, **values)


def render_alone(template: str, language: Language, **values: object) -> bytes:
    """A page that needs no other file, and is allowed to load and run nothing."""
    style, digest = _style()
    policy = f"default-src 'none'; style-src 'sha256-{digest}'; base-uri 'none'; form-action 'none'"
    return render(
        TEMPLATES / template, language, str, style=style, policy=policy, **values
    ).encode()


def number(points: float) -> str:
    """As the gradebook writes it."""
    return f"{add([points]):f}".rstrip("0").rstrip(".")


def local_time(recorded: str) -> str:
    """The time of a fact, which is kept in UTC, on this computer's clock."""
    return f"{datetime.fromisoformat(recorded).astimezone():%Y-%m-%d %H:%M}" if recorded else ""


def _message(text: str) -> Markup:
    return Markup(_CODE.sub(r"<code>\1</code>", str(escape(printable(text)))))


@jinja2.pass_context
def _words(context: Context, en: str, zh: str, **values: object) -> Markup:
    """The template's own words. `{name}` stands for a value, which is printed like any other."""
    words = _message(zh if context["language"] == "zh" else en)
    return words.format(**{name: _shown(context, value) for name, value in values.items()})


@jinja2.pass_context
def _typeset(context: Context, comment: str) -> Markup:
    return comment_to_html(printable(context["censor"](comment)))


@jinja2.pass_context
def _shown(context: Context, value: object) -> object:
    if isinstance(value, Text):
        return _message(context["censor"](value[context["language"]]))
    if isinstance(value, float):
        return number(value)
    if isinstance(value, str) and not isinstance(value, Markup):
        return printable(context["censor"](value))
    return "" if value is None else value


@cache
def _environment(folder: Path) -> jinja2.Environment:
    environment = jinja2.Environment(
        loader=jinja2.FileSystemLoader([folder, TEMPLATES]),
        autoescape=True,
        auto_reload=False,
        undefined=jinja2.StrictUndefined,
        finalize=_shown,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    helpers = [chart, follow_throughs, for_student, listed, local_time, show_time]
    environment.globals |= {helper.__name__: helper for helper in helpers}
    environment.globals |= {"t": _words, "typeset": _typeset, "group_titles": GROUP_TITLES}
    environment.filters["message"] = _message
    return environment


@cache
def _style() -> tuple[Markup, str]:
    style = "".join((STATIC / name).read_text("utf-8") for name in ("base.css", "report.css"))
    return Markup(style), base64.b64encode(hashlib.sha256(style.encode()).digest()).decode()
