"""Keeps calls in the student's own process from showing or saving what their functions draw."""

from __future__ import annotations

import contextlib
import os
import sys
from typing import Any, Self

from grader.student.in_process import ipython_shell


class Quiet(contextlib.ExitStack):
    """Within it `display` and `plt.show` show nothing, and no figure is written to a file."""

    _covers_pyplot = False

    def __enter__(self) -> Self:
        if ipython_shell():
            from IPython.utils.capture import capture_output

            self.enter_context(capture_output(stdout=False, stderr=False))
        self.cover_pyplot()
        return self

    def cover_pyplot(self) -> None:
        """Called again after each import, since a function may be the first to import it."""
        pyplot = sys.modules.get("matplotlib.pyplot")
        if not pyplot or self._covers_pyplot:
            return
        self._covers_pyplot = True
        save, before = pyplot.Figure.savefig, pyplot.get_fignums()

        def save_unless_to_a_file(figure: Any, fname: Any, **options: Any) -> None:
            if not isinstance(fname, str | os.PathLike):
                save(figure, fname, **options)

        def close_new_figures() -> None:
            for number in {*pyplot.get_fignums()} - {*before}:
                pyplot.close(number)

        self._replace(pyplot, "show", lambda *_, **__: None)
        self._replace(pyplot.Figure, "savefig", save_unless_to_a_file)
        self.callback(close_new_figures)
        if before:
            pyplot.figure()  # or the calls would draw on the student's open figure

    def _replace(self, owner: object, name: str, value: object) -> None:
        self.callback(setattr, owner, name, getattr(owner, name))
        setattr(owner, name, value)
