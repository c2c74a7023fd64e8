"""Decides which of a student's files holds each assignment."""

from __future__ import annotations

import contextlib
import re
from collections.abc import Iterable
from pathlib import Path

from grader.course.model import Assignment, Course
from grader.submission.naming import assignments_named as assignments_named
from grader.submission.naming import is_named_for as is_named_for
from grader.submission.read import (
    MAX_FILE_BYTES,
    Files,
    is_code,
    name_of,
    read_file,
    read_folder,
    stem,
)
from grader.submission.source import Source, read_source
from grader.text import UserError

_FOLDER = re.compile(r"""(?:\bfrom |\bimport |["'](?:\./)?(?=\w+["'/]))(\w{1,60})""")


def candidates(sources: Iterable[Source], course: Course) -> dict[str, list[Source]]:
    """The files that could be each assignment's: none, the one to grade, or several that clash."""
    assignments = course.assignments.values()
    starters = {text for item in assignments for text in item.starters}
    written = [source for source in sources if source.text.strip() not in starters]
    written = [source for source in written if source.text.strip() or source.unreadable]
    named_for = {source.file: assignments_named(stem(source.file), course) for source in written}
    return {item.id: _distinct(_candidates(written, named_for, item)) for item in assignments}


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


def _candidates(
    sources: list[Source], named_for: dict[str, set[str]], assignment: Assignment
) -> list[Source]:
    wanted = set(assignment.spec.functions)
    named = [source for source in sources if assignment.id in named_for[source.file]]
    # Elsewhere, one function of that name may be a mere helper or a copy, so ask for all of them.
    complete = [source for source in sources if wanted <= source.defined]
    if defining := [source for source in named if wanted & source.defined]:
        return _worked_on(defining) or _worked_on(complete) or defining[:1]
    if importing := [source for source in named if "import *" in source.text]:
        return importing
    if len(named) == 1 and all(name in named[0].text for name in wanted):
        return named
    unnamed = [source for source in sources if not named_for[source.file]]
    if complete or assignment.spec.group == "practice":
        return [source for source in complete if source in unnamed] or complete or named
    partial = [source for source in unnamed if wanted & source.defined]
    in_its_folder = [source for source in unnamed if is_named_for(source.file, assignment)]
    # A lone module is tried for everything, so that misspelt and imported names come to light.
    return partial or named or in_its_folder[:1] or (unnamed if len(sources) == 1 else [])


def _worked_on(sources: list[Source]) -> list[Source]:
    """A starter that has only gained a comment or an import gives way to real work."""
    return [
        source
        for source in sources
        if source.text.count("raise NotImplementedError") < source.text.count("def ")
        or "def " not in source.text
    ]


def _distinct(sources: list[Source]) -> list[Source]:
    """Copies of one text are one candidate."""
    by_text: dict[str, Source] = {}
    for source in sorted(sources, key=lambda source: (len(source.file), source.file)):
        by_text.setdefault(source.text.strip(), source)
    return list(by_text.values())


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
