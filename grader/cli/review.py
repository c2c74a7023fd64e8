"""`grader review`."""

from __future__ import annotations

import contextlib
import re
import signal
import threading
import time
import unicodedata
import webbrowser
from pathlib import Path

import click

from grader.cli.class_options import unconfined_option
from grader.cli.class_text import Printer
from grader.cli.options import PATH, given_or, lang_option
from grader.ledger.opening import open_class
from grader.review.queue import Share
from grader.review.server import serving
from grader.review.session import Options
from grader.text import Language, Text, UserError


def _share(_: click.Context, __: click.Parameter, value: str) -> Share:
    typed = re.fullmatch(r" *(\d{1,3}) */ *(\d{1,3}) *", unicodedata.normalize("NFKC", value))
    if not (typed and 1 <= int(typed[1]) <= int(typed[2])):
        raise UserError(
            "--share takes your number and the number of TAs: 2/3 for the second of three.",
            "--share 的格式是“你的序号/助教人数”，例如三人中的第二位写作 2/3。",
        )
    return Share(int(typed[1]), int(typed[2]))


@click.command()
@click.argument("root", metavar="DIR", type=PATH)
@click.option(
    "--share", default="1/1", callback=_share, metavar="K/N", help="Mark the Kth of N equal parts."
)
@click.option("--port", type=click.IntRange(0, 65535), default=0, help="Default: any free one.")
@click.option("--no-browser", is_flag=True, help="Only print the address.")
@unconfined_option
@lang_option
def review(
    root: Path, share: Share, port: int, no_browser: bool, unconfined: bool, language: Language
) -> None:
    """Mark the written work and answer the open questions, in a browser."""
    with open_class(root) as ledger:
        language = given_or(ledger.language, language)
        printer = Printer(language)
        signal.signal(signal.SIGTERM, signal.default_int_handler)  # it ends as tidily as Ctrl-C
        with (
            serving(ledger, Options(language, share, unconfined), port, warn=printer.warn) as url,
            contextlib.suppress(KeyboardInterrupt),
        ):
            printer.line(Text(f"Mark at {url}", f"批改地址：{url}"))
            printer.line(
                Text("Marks are saved as you go. Ctrl-C stops.", "评分随时保存。按 Ctrl-C 结束。")
            )
            if not no_browser:
                threading.Thread(target=webbrowser.open, args=[url], daemon=True).start()
            while True:
                time.sleep(0.2)  # a signal that another thread receives does not end a sleep
    printer.line(Text("Gradebook: ", "成绩册：") + Text(f"{root / 'gradebook.csv'} (.xlsx)"))
