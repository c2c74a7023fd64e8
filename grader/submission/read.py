"""Reads a submission from disk into memory, within stated limits."""

from __future__ import annotations

import os
import re
from collections.abc import Collection, Iterator
from pathlib import Path

from grader.files import decode
from grader.submission.notebook import is_notebook
from grader.text import UserError

Files = dict[str, bytes]  # by relative path, with forward slashes

MB = 1024 * 1024
MAX_FILE_BYTES = 50 * MB
MAX_TOTAL_BYTES = 100 * MB
MAX_FILES = 2000
MAX_FOLDER_DEPTH = 12

_CLUTTER = {"__macosx", "__pycache__", "node_modules", "site-packages", "thumbs.db", "desktop.ini"}
_SUFFIXES = re.compile(r"(\.(py|txt|ipynb|json))+$", re.IGNORECASE)
_VENV_PARTS = {"pyvenv.cfg", "bin", "scripts", "lib", "lib64", "include", "share", "etc"}


def is_clutter(name: str) -> bool:
    """Whether a file or folder of this name was put there by a tool and not by the student."""
    return name.startswith((".", "~$")) or name.lower() in _CLUTTER


def environment_among(names: Collection[str]) -> set[str]:
    """Those of a folder's entries that are a virtual environment's. Work may lie beside them."""
    if "conda-meta" in names:
        return {*names}
    return {it for it in names if it.lower() in _VENV_PARTS} if "pyvenv.cfg" in names else set()


def is_code(name: str) -> bool:
    return name.lower().endswith((".py", ".py.txt")) or is_notebook(name)


def read_folder(folder: Path) -> Files:
    files: Files = {}
    size = 0
    for path in _walk(folder, 0):
        name = name_of(path.relative_to(folder))
        if path.stat().st_size > MAX_FILE_BYTES and not is_code(name):
            continue  # a data set or a video lying beside the work
        files[name] = read_file(path)
        size += len(files[name])
        if len(files) > MAX_FILES or size > MAX_TOTAL_BYTES:
            limit = MAX_TOTAL_BYTES // MB
            raise UserError(
                f"{folder} holds over {MAX_FILES} files or {limit} MB. "
                "Give a folder with only the homework in it.",
                f"{folder} 超过 {MAX_FILES} 个文件或 {limit} MB。请指定只含作业的目录。",
            )
    return files


def read_file(path: Path) -> bytes:
    if path.stat().st_size > MAX_FILE_BYTES:
        limit = MAX_FILE_BYTES // MB
        raise UserError(
            f"{path} is over {limit} MB. Clear its outputs or data and try again.",
            f"{path} 超过 {limit} MB。请清除其中的输出或数据后重试。",
        )
    return path.read_bytes()


def name_of(path: Path) -> str:
    """A path as text, though a zip from Windows may have left it in GBK."""
    raw = os.fsencode(path.as_posix())
    return decode(raw) or raw.decode(errors="replace")


def stem(name: str) -> str:
    """`a/hw04.py.txt` gives `hw04`."""
    return _SUFFIXES.sub("", name.rpartition("/")[2])


def _walk(folder: Path, depth: int) -> Iterator[Path]:
    entries = sorted(os.scandir(folder), key=lambda entry: entry.name)
    if depth > MAX_FOLDER_DEPTH:
        return
    environment = environment_among([entry.name for entry in entries])
    for entry in entries:
        if is_clutter(entry.name) or entry.name in environment:
            continue
        if entry.is_dir(follow_symlinks=False):
            yield from _walk(Path(entry), depth + 1)
        elif entry.is_file():
            yield Path(entry)
