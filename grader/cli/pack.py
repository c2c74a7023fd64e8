"""`grader pack`."""

from __future__ import annotations

import unicodedata
from pathlib import Path

import click
import msgspec

from grader import defaults
from grader.cli.options import (
    PATH,
    course_option,
    helping,
    lang_option,
    only_option,
    path_or_ids,
    paths_argument,
    timeout_option,
)
from grader.cli.which_course import chosen_course
from grader.files import write_atomically
from grader.report.contents import contents
from grader.report.screen import echo, styled
from grader.sandbox.host.launcher import Launcher
from grader.student.check import Checker, read_work
from grader.student.pack import (
    files_by_assignment,
    left_out,
    lost_since_live,
    written_functions,
    zip_name,
    zipped,
)
from grader.text import Language, Text, UserError, listed, printable

_LONGEST_WORD = 100


def _word(_: click.Context, option: click.Parameter, value: str) -> str:
    """Full-width digits, as a Chinese input method types them, become plain ones."""
    word = " ".join(unicodedata.normalize("NFKC", value).split())
    if not 0 < len(word) <= _LONGEST_WORD or not word.isprintable():
        raise UserError(
            f"{option.opts[0]} takes 1 to {_LONGEST_WORD} characters. Type it as on the roster.",
            f"{option.opts[0]} 应为 1 到 {_LONGEST_WORD} 个字符。请按花名册填写。",
        )
    return word


@click.command(
    help=helping(
        "List what the work at PATH has and lacks, and write the zip to hand in.",
        "列出 PATH 处的作业已有和缺少的部分，并生成要提交的 zip。",
    )
)
@paths_argument
@click.option(
    "--id",
    required=True,
    metavar="ID",
    callback=_word,
    help=helping("Your student number.", "学号。"),
)
@click.option(
    "--name", required=True, metavar="NAME", callback=_word, help=helping("Your name.", "姓名。")
)
@only_option
@click.option(
    "--out",
    type=PATH,
    metavar="FILE",
    help=helping("Default: ID-NAME.zip, here.", "默认为当前目录下的“学号-姓名.zip”。"),
)
@timeout_option
@course_option
@lang_option
def pack(
    paths: tuple[Path, ...],
    id: str,
    name: str,
    only: tuple[str, ...],
    out: Path | None,
    timeout: float,
    course_root: Path | None,
    language: Language,
) -> None:
    course = chosen_course(course_root, language)
    path, only = path_or_ids(paths, only, course)
    work = read_work(path, course)
    found = files_by_assignment(course, work, course.select(only))
    ids = [each for each, files in found.items() if files or only]
    files = {file: data for each in found.values() for file, data in each.items()}
    if not files:
        where = path.resolve()
        which = listed(ids) if only else Text("any assignment", "任何作业")
        raise UserError(
            f"Nothing to pack: no work on {which.en} is saved in {where}. Save your files first.",
            f"没有可打包的内容：{where} 中没有已保存的解答（{which.zh}）。请先保存文件。",
        )
    out = out or Path()
    out = out / zip_name(id, name, ids) if out.is_dir() else out
    if out.is_file() and out.suffix.lower() != ".zip":
        raise UserError(
            f"{out} exists and is not a zip. Give --out another name.",
            f"{out} 已存在且不是 zip。请给 --out 换一个名字。",
        )
    # Written first, so that a failure of the machine in the check cannot keep work from going in.
    write_atomically(out, zipped(files, id, name))
    names = listed(files)
    wrote = Text(f"Wrote {out}, with {names.en}.", f"已写入 {out}，内含 {names.zh}。")
    echo([printable(wrote[language])])
    with Launcher() as launcher:
        packed = msgspec.structs.replace(work, files=files)
        outcome = Checker(course, launcher, defaults.SEED, timeout).check(packed, ids)
    echo(contents(outcome, written_functions(course, files), language))
    if unused := left_out(course, work, outcome, files):
        echo(["", f" {printable(unused[language])}"])
    for warning in lost_since_live(outcome, files):
        echo(["", styled(f" ! {printable(warning[language])}", "bold yellow")])
