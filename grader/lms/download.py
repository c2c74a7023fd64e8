"""Sorts a download, a folder or a zip, into one hand-in for each student."""

from __future__ import annotations

import zipfile
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from msgspec import Struct

from grader.course.model import Course
from grader.files import decode
from grader.lms.entries import Entry, list_folder, list_zip, read_entry
from grader.lms.names import Label, is_only_an_assignment, read_labels
from grader.lms.unpack import is_archive, is_zip
from grader.submission.read import is_code
from grader.text import Text, UserError

_MAX_RECEIPT_BYTES = 100_000


class Upload(Struct, frozen=True):
    """The entries that a student handed in together, not yet read."""

    entries: list[Entry]
    stamp: str = ""
    late: bool = False


class HandIn(Struct, frozen=True):
    id: str
    name: str
    uploads: list[Upload]  # oldest first
    problems: list[Text]


class Download(Struct, frozen=True):
    path: Path
    hand_ins: list[HandIn]
    strays: list[str]  # files that are nobody's work, such as a roster


def read_download(path: Path, course: Course, skip: Path) -> Download:
    """`skip` is a folder that may lie within the download without being part of it."""
    with open_download(path) as archive:
        entries = list_zip(archive) if archive else list_folder(path, skip)
        sorter = _Sorter(course, archive)
        entries = sorter.without_sections(sorter.unwrapped(entries))
        if not archive and len(entries) == 1 and _is_a_class_zip(entries[0], course):
            return read_download(Path(str(entries[0].place)), course, skip)
        labels = sorter.labels(entries)
    hand_ins, strays = _by_student(entries, labels)
    if not hand_ins:
        raise UserError(
            f"{path} has no student's work in it. Give the download from the LMS, "
            "or a folder with a folder or a file for each student.",
            f"{path} 中没有学生作业。请指定从教学平台下载的文件，"
            "或每名学生各占一个目录或文件的目录。",
        )
    if all(is_only_an_assignment(hand_in.id, course) for hand_in in hand_ins):
        raise UserError(
            f"{path} is arranged by assignment, not by student. "
            "Give one assignment's download, or use `grader check` for one student's work.",
            f"{path} 是按作业而不是按学生存放的。"
            "请指定某一次作业的下载；单个学生请用 `grader check`。",
        )
    return Download(path, hand_ins, strays)


@contextmanager
def open_download(path: Path) -> Iterator[zipfile.ZipFile | None]:
    """The zip that a download's entries are read from, or None where it is a folder."""
    if path.is_dir():
        yield None
        return
    if not path.exists():
        raise UserError(
            f"{path} does not exist. Give the zip or the folder that you downloaded.",
            f"{path} 不存在。请指定下载的 zip 文件或目录。",
        )
    try:
        archive = zipfile.ZipFile(path)
    except (zipfile.BadZipFile, NotImplementedError, ValueError):
        raise UserError(
            f"{path} is damaged or is not a zip. "
            "Download it again, or unpack it and give the folder.",
            f"{path} 已损坏或不是 zip 文件。请重新下载，或解压后指定解压出的目录。",
        ) from None
    with archive:
        yield archive


class _Sorter(Struct, frozen=True):
    course: Course
    archive: zipfile.ZipFile | None

    def labels(self, entries: list[Entry]) -> dict[str, Label]:
        tops = {entry.parts[0]: entry for entry in entries}

        def read(name: str) -> str:
            if tops[name].refusal or tops[name].size > _MAX_RECEIPT_BYTES:
                return ""
            return decode(read_entry(tops[name], self.archive) or b"") or ""

        folders = {entry.parts[0] for entry in entries if len(entry.parts) > 1}
        return read_labels(tops, folders, self.course, read)

    def unwrapped(self, entries: list[Entry]) -> list[Entry]:
        """Out of any folders around the whole class, but not out of a lone student's own."""
        inner = entries
        while len({entry.parts[0] for entry in inner if _may_be_work(entry)}) == 1:
            (wrapper,) = self.labels([entry for entry in inner if _may_be_work(entry)]).items()
            name, label = wrapper
            inner = [
                entry.at(*entry.parts[1:])
                for entry in inner
                if entry.parts[0] == name and entry.parts[1:]
            ]
            if self._is_a_class(inner, label):
                return inner
            if label.is_certain:
                break
        return entries

    def without_sections(self, entries: list[Entry]) -> list[Entry]:
        """Out of folders such as `1班/`, where each holds numbered students that no other has."""
        sections: dict[str, list[Entry]] = defaultdict(list)
        for entry in filter(_may_be_work, entries):
            sections[entry.parts[0]].append(entry.at(*entry.parts[1:]))
        if any(label.is_certain for label in self.labels(entries).values()):
            return entries
        ids: list[str] = []
        for inner in sections.values():
            if not all(entry.parts for entry in inner):
                return entries
            labels = self.labels([*filter(_may_be_work, inner)]).values()
            if not labels or not all(it.is_certain and it.name and it.id[4:] for it in labels):
                return entries
            ids += {label.id for label in labels}
        if not len(sections) < len(ids) == len(set(ids)):
            return entries
        return [entry.at(*entry.parts[1:]) if entry.parts[1:] else entry for entry in entries]

    def _is_a_class(self, entries: list[Entry], wrapper: Label) -> bool:
        labels = self.labels(entries)
        certain = {label.id for label in labels.values() if label.is_certain}
        if certain or wrapper.is_certain:
            return len(certain) > wrapper.is_certain
        if any(is_only_an_assignment(name, self.course) for name in labels):
            return False
        # In a folder, loose scripts are more likely one student's modules than a class.
        students = {
            labels[entry.parts[0]].id
            for entry in entries
            if is_archive(entry.name) or (is_code(entry.name) and (self.archive or entry.parts[1:]))
        }
        return len(students) > 1


def _may_be_work(entry: Entry) -> bool:
    return len(entry.parts) > 1 or is_code(entry.name) or is_archive(entry.name)


def _is_a_class_zip(entry: Entry, course: Course) -> bool:
    """Whether the one file in a folder is the download itself, and not a student's archive."""
    if entry.refusal or len(entry.parts) > 1 or not is_zip(entry.name):
        return False
    try:
        with open_download(Path(str(entry.place))) as archive:
            sorter = _Sorter(course, archive)
            labels = sorter.labels(sorter.unwrapped(list_zip(archive) if archive else []))
    except UserError:
        return False
    return len({label.id for label in labels.values() if label.is_certain}) > 1


def _by_student(entries: list[Entry], labels: dict[str, Label]) -> tuple[list[HandIn], list[str]]:
    groups: dict[str, list[tuple[Label, Entry]]] = defaultdict(list)
    for entry in entries:
        label = labels[entry.parts[0]]
        groups[label.id].append((label, entry))
    hand_ins, strays = [], []
    for id, group in sorted(groups.items()):
        if id != ".." and any(_is_a_students(label, entry) for label, entry in group):
            name = next((label.name for label, _ in group if label.name), "")
            problems = {label.problem for label, _ in group if label.problem}
            hand_ins.append(HandIn(id, name, _uploads(group), list(problems)))
        else:
            strays += [entry.name for _, entry in group]
    return hand_ins, strays


def _is_a_students(label: Label, entry: Entry) -> bool:
    is_a_table = entry.name == label.file and entry.name.lower().endswith((".csv", ".xlsx", ".xls"))
    return _may_be_work(entry) or bool(entry.refusal) or (label.is_certain and not is_a_table)


def _uploads(group: list[tuple[Label, Entry]]) -> list[Upload]:
    """Blackboard stamps each attempt. Canvas stamps each file, so its attempts are inferred."""
    uploads: list[Upload] = []
    names: set[str] = set()
    for label, entry in sorted(group, key=lambda pair: pair[0].stamp):
        entry = entry.at(*filter(None, [label.file]), *entry.parts[1:])
        last = uploads[-1] if uploads else None
        is_canvas = label.stamp.startswith("canvas:")
        if last and (
            last.stamp == label.stamp
            or (is_canvas and last.late == label.late and entry.name not in names)
        ):
            last.entries.append(entry)
            uploads[-1] = Upload(last.entries, label.stamp, label.late)
        else:
            uploads.append(Upload([entry], label.stamp, label.late))
            names.clear()
        names.add(entry.name)
    return uploads
