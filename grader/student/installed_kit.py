"""Notices that a student has a newer kit in their folder than the one that they installed."""

from __future__ import annotations

import sys
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from urllib.parse import unquote, urlsplit

import msgspec

from grader.text import Text, UserError, listed
from grader.versions import decode_record

FORMAT = 1
# Hidden, so that `grader check` does not take the grader's files for the student's.
KIT_PACKAGE = Path(".grader", "grader")
STAMP = Path("bundled", "release.json")  # within the package

_PACKAGE = Path(__file__).resolve().parents[1]


class Release(msgspec.Struct, frozen=True, kw_only=True):
    format: int = FORMAT
    number: int  # its time in UTC, as 20261018235900; a later release has a greater one
    assignments: list[str]


def read_release(package: Path) -> Release | None:
    """None for the full install, and for a kit from before releases were stamped."""
    file = package / STAMP
    return decode_record(file, file.read_bytes(), Release, FORMAT) if file.is_file() else None


def refuse_if_outdated(work: Path) -> None:
    """The newer kit is not simply used, since running a folder's code is its owner's choice."""
    if not (installed := _installed()):
        return
    for folder in _folders_around(work):
        try:
            found = read_release(folder / KIT_PACKAGE)
            is_newer = found is not None and (
                found.number > installed.number or {*found.assignments} - {*installed.assignments}
            )
        except UserError:  # a stamp that only the newer kit can read
            is_newer = True
        if is_newer:
            raise UserError(
                f"The kit in {folder} is newer than the one installed. Run `pip install .` in "
                "that folder, then restart any notebook or --watch.",
                f"{folder} 中的学生版比已安装的新。请在该目录运行 `pip install .`，"
                "然后重启 notebook 内核或 --watch。",
            )


def half_copied() -> Text | None:
    """What to say where a new kit was copied here as `cp kit/* .` does, without hidden files."""
    installed = _installed()
    if not installed or not KIT_PACKAGE.is_dir():
        return None
    stated = {file.name.removesuffix(".en.md") for file in Path("statements").glob("*.en.md")}
    if not (new := listed(sorted(stated - {"conventions", *installed.assignments}))).en:
        return None
    return Text(
        f"statements/ has {new.en}, which the installed kit lacks. Copy the new kit's hidden "
        "`.grader` folder here too, then run `pip install .`.",
        f"statements/ 中有 {new.zh}，但已安装的学生版中没有。请把新版中隐藏的 `.grader` 目录"
        "也复制过来，再运行 `pip install .`。",
    )


@cache
def _installed() -> Release | None:
    """Read once: a kernel keeps the course that it first loaded, whatever is installed later."""
    return read_release(_PACKAGE)


def _folders_around(work: Path) -> Iterator[Path]:
    """Those that hold the work or the working directory, and the one that pip installed from."""
    for start in dict.fromkeys([work.resolve(), Path.cwd()]):
        yield from (start, *start.parents)
    for record in _PACKAGE.parent.glob("ridge_grader-*.dist-info/direct_url.json"):
        path = unquote(urlsplit(msgspec.json.decode(record.read_bytes())["url"]).path)
        yield Path(path.lstrip("/") if sys.platform == "win32" else path)
