"""Fills in the templates. Whatever they print is escaped, in the page's language."""

from __future__ import annotations

import base64
import hashlib
import re
from functools import cache
from pathlib import Path

import jinja2
from jinja2.runtime import Context
from markupsafe import Markup

from grader.pages.chart import chart
from grader.results import GROUP_TITLES
from grader.text import Language, Text, listed, printable

STATIC = Path(__file__).parent / "static"

_VEIL = "▒▒▒"


def render(
    template: str, language: Language, veil: re.Pattern[str] | None = None, **values: object
) -> str:
    """Text that matches `veil` is blanked out, unless it is already markup."""
    return _environment().get_template(template).render(language=language, veil=veil, **values)


def render_alone(template: str, language: Language, **values: object) -> bytes:
    """A page that needs no other file, and is allowed to load and run nothing."""
    style, digest = _style()
    policy = f"default-src 'none'; style-src 'sha256-{digest}'; base-uri 'none'; form-action 'none'"
    return render(template, language, None, style=style, policy=policy, **values).encode()


def veiled(text: str, veil: re.Pattern[str] | None) -> str:
    return printable(veil.sub(_VEIL, text) if veil else text)


@jinja2.pass_context
def _shown(context: Context, value: object) -> object:
    if isinstance(value, Text):
        value = value[context["language"]]
    if isinstance(value, float):
        return f"{value:g}"
    if isinstance(value, str) and not isinstance(value, Markup):
        return veiled(value, context["veil"])
    return "" if value is None else value


@cache
def _environment() -> jinja2.Environment:
    environment = jinja2.Environment(
        loader=jinja2.FileSystemLoader(Path(__file__).parent / "templates"),
        autoescape=True,
        auto_reload=False,
        undefined=jinja2.StrictUndefined,
        finalize=_shown,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.globals |= {"t": Text, "listed": listed, "chart": chart, "groups": GROUP_TITLES}
    return environment


@cache
def _style() -> tuple[Markup, str]:
    style = "".join((STATIC / name).read_text("utf-8") for name in ("base.css", "report.css"))
    return Markup(style), base64.b64encode(hashlib.sha256(style.encode()).digest()).decode()
