"""A console on which any text is safe to print."""

from __future__ import annotations

from rich.console import Console


def make_console(stderr: bool = False) -> Console:
    """Markup is off, so that brackets in a student's text stay brackets."""
    return Console(stderr=stderr, markup=False, emoji=False, highlight=False)
