"""`check --watch`."""

from __future__ import annotations

import contextlib
from collections.abc import Callable
from pathlib import Path

import click
import watchfiles

from grader.submission.read import is_clutter, is_code
from grader.submission.written_parts import is_report
from grader.text import Language, Text, UserError, printable

_WAITING = Text("Watching for changes. Ctrl-C stops.", "正在等待文件保存。按 Ctrl-C 退出。")
_CHECKING = Text("Checking…", "正在检查……")
_QUIET_MILLISECONDS = 10  # an editor saves in several steps, which should give one check


def on_each_save(path: Path, check: Callable[[], object], language: Language) -> None:
    if not path.exists():
        check()  # raises the usual error
    folder = (path if path.is_dir() else path.parent).resolve()

    def is_work(_: watchfiles.Change, changed: str) -> bool:
        parts = Path(changed).relative_to(folder).parts
        return (is_code(changed) or is_report(changed)) and not any(map(is_clutter, parts))

    # The first, empty, batch comes once the watch is in place, so no early save is missed.
    batches = watchfiles.watch(
        folder,
        watch_filter=is_work,
        recursive=path.is_dir(),
        step=_QUIET_MILLISECONDS,
        rust_timeout=100,
        yield_on_timeout=True,
    )
    with contextlib.suppress(KeyboardInterrupt):
        for count, changes in enumerate(batches):
            if changes or not count:
                click.clear()
                click.echo(f" {_CHECKING[language]}")
                try:
                    check()
                except UserError as error:  # an editor may remove the file for a moment
                    click.clear()
                    click.echo(printable(error.text[language]))
                click.echo(f" {_WAITING[language]}")
