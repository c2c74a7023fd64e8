"""Reads the submission at a path: a whole folder, or one file with those that it uses."""

from __future__ import annotations

import contextlib
import re
from pathlib import Path

from grader.course.model import Course
from grader.submission.naming import assignments_named as assignments_named
from grader.submission.read import (
    MAX_FILE_BYTES,
    Files,
    is_code,
    name_of,
    read_file,
    read_folder,
    stem,
)
from grader.submission.source import read_source
from grader.text import UserError

_FOLDER = re.compile(r"""(?:\bfrom |\bimport |["'](?:\./)?(?=\w+["'/]))(\w{1,60})""")


def read_submission(path: Path, course: Course) -> tuple[Files, str | None]:
    """The files at `path` and, where it is one file, its name: only that one is then graded."""
    if path.is_dir():
        files, only = read_folder(path), None
    elif path.is_file():
        files, only = (
            _with_neighbours(path, course) if is_code(path.name) else {},
            name_of(Path(path.name)),
        )
    else:
        raise UserError(
            f"{path} does not exist. Give the folder or the .py file with your work.",
            f"{path} 不存在。请指定存放作业的目录或 .py 文件。",
        )
    if not any(map(is_code, files)):
        raise UserError(
            f"{path} has no .py file or notebook. Unpack it if it is an archive, "
            "or start with `grader init DIR`.",
            f"{path} 中没有 .py 文件或 notebook。压缩包请先解压，或用 `grader init DIR` 开始。",
        )
    return files, only


def _with_neighbours(path: Path, course: Course) -> Files:
    """A file, and the files and folders beside it that it mentions and so may import or open."""
    unread = {
        other: {stem(other.name), *assignments_named(stem(other.name), course)}
        for other in sorted(path.parent.iterdir())
        if other != path and other.is_file() and other.stat().st_size <= MAX_FILE_BYTES
    }
    files: Files = {}
    queue = [path]
    for current in queue:
        name = name_of(Path(current.name))
        files[name] = read_file(current)
        if is_code(name):
            text = read_source(name, files[name]).text
            words = set(re.findall(r"[\w-]+", text))
            for folder in {path.parent / word for word in _FOLDER.findall(text)}:
                files |= _if_small(folder)
            for other in [other for other, names in unread.items() if names & words]:
                queue.append(other)
                del unread[other]
    return files


def _if_small(folder: Path) -> Files:
    with contextlib.suppress(UserError, OSError):
        return {f"{folder.name}/{name}": data for name, data in read_folder(folder).items()}
    return {}
