"""Splits a download, a folder or an archive, into hand-ins. It does not decide whose they are."""

from __future__ import annotations

import re
import shutil
import tempfile
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path

from msgspec import Struct
from msgspec.structs import replace

from grader.course.model import Course
from grader.files import decode
from grader.lms import blackboard, canvas, moodle, plain
from grader.lms.archives import Allowance, ArchiveError, is_archive, open_archive, open_entry
from grader.lms.hand_in import MAX_ARCHIVE_ENTRIES, MAX_NESTING, MAX_UNPACKED_BYTES, HandIn, Reading
from grader.lms.listing import Entry, list_folder
from grader.lms.names import is_lms_id, is_only_an_assignment, number_and_name
from grader.lms.numbers import is_a_date
from grader.submission.read import MB, is_code
from grader.text import UserError

MAX_DOWNLOAD_ENTRIES = 1_000_000
MAX_DOWNLOAD_BYTES = 10_000 * MB  # of a RAR, 7z or tar, which is unpacked into a temporary folder

_MAX_INNER_DOWNLOADS = 20  # more archives than that, side by side, are students' own
_MAX_INNER_BYTES = 500 * MB  # of a download within a download, which passes through memory
_MAX_RECEIPT_BYTES = 100_000
_SECTION = re.compile(r"班$|^第.+周$|^(section|class|week)(?![a-z])|^submissions", re.IGNORECASE)
_VERSION = re.compile(r"draft|final|backup|copy|草稿|初稿|终稿|备份|副本|修改|版", re.IGNORECASE)
_REPORTS = (".pdf", ".docx", ".doc")
_TABLES = (".csv", ".tsv", ".xlsx", ".xls")

Tree = dict[str, list[Entry]]  # the entries under each name in a folder


class Download(Struct, frozen=True):
    path: Path
    hand_ins: list[HandIn]  # one student's stamped attempts come oldest first
    loose: list[HandIn]  # files with no code and no number, which only a roster's name can claim

    @property
    def strays(self) -> list[str]:
        return [item.name for item in self.loose]


@contextmanager
def open_download(path: Path, course: Course, skip: Path) -> Iterator[Download]:
    """`skip` is a folder that may lie within the download without being part of it."""
    with tempfile.TemporaryDirectory(prefix="grader-download-") as scratch:
        splitter = _Splitter(course, Path(scratch))
        download = Download(path, [], [])
        entries = splitter.entries_of(path, skip)
        label = plain.read_name(path.resolve().name, path.is_dir())[0].label
        if splitter.is_one_students(label, entries):
            entries = [entry.at(label, *entry.parts) for entry in entries]
        for hand_in in splitter.split(entries, ()):
            (download.hand_ins if _is_work(hand_in, course) else download.loose).append(hand_in)
        _check(download, course)
        yield download


@dataclass(frozen=True)
class _Splitter:
    course: Course
    scratch: Path

    def entries_of(self, path: Path, skip: Path) -> list[Entry]:
        if path.is_dir():
            return list_folder(path, skip)
        if not path.exists():
            raise UserError(
                f"{path} does not exist. Give the zip or the folder that you downloaded.",
                f"{path} 不存在。请指定下载的 zip 文件或目录。",
            )
        if is_code(path.name) or path.suffix.lower() in _REPORTS:
            shutil.copy(path, self.scratch)
            return list_folder(self.scratch, skip)
        try:
            return open_archive(
                path, self.scratch, Allowance(MAX_DOWNLOAD_ENTRIES, MAX_DOWNLOAD_BYTES)
            )
        except ArchiveError as error:
            raise UserError(f"{path} {error.reason.en}.", f"{path} {error.reason.zh}。") from None

    def is_one_students(self, label: str, entries: list[Entry]) -> bool:
        """Whether the download itself is a hand-in, such as one that came by e-mail."""
        number = _numbers(label, self.course)
        if not number or is_a_date(number) or self._people(entries):
            return False
        if any(_numbers(it, self.course) not in ("", number) for it in self._labels(entries)):
            return False
        has_one_script = sum(map(_may_be_work, entries)) == 1 and self._is_named(label)
        return has_one_script or not self._could_be_students(entries)

    def split(self, entries: list[Entry], folders: tuple[str, ...]) -> Iterator[HandIn]:
        tree = _tree(entries)
        readings = self._readings(tree)
        classes = self._classes(tree, readings, folders)
        # By number, so that week 10 comes after week 9.
        for name in sorted(classes, key=lambda it: re.sub(r"\d+", lambda n: n[0].zfill(20), it)):
            yield from self.split(classes[name], (*folders, name))
        own = [(readings[name], tree[name]) for name in tree if name not in classes]
        for hand_in in _joined(own):
            yield replace(hand_in, name="/".join((*folders, hand_in.name)))

    def _readings(self, tree: Tree) -> dict[str, Reading]:
        def text_of(name: str) -> str:
            entry = tree[name][0]
            is_readable = not entry.refusal and entry.size <= _MAX_RECEIPT_BYTES
            return (is_readable and decode(entry.read() or b"")) or ""

        folders = {name for name, entries in tree.items() if entries[-1].parts[1:]}
        found = moodle.read_names(tree, folders)
        found |= blackboard.read_names([name for name in tree if name not in found], text_of)
        found |= canvas.read_names(tree.keys() - found - folders, self.course)
        return {name: found.get(name) or plain.read_name(name, name in folders) for name in tree}

    def _classes(self, tree: Tree, readings: dict[str, Reading], folders: tuple[str, ...]) -> Tree:
        """The folders and archives here that hold a class, a section or a week, not one student."""
        work = [name for name, entries in tree.items() if any(map(_may_be_work, entries))]
        unmarked = [name for name in work if not readings[name][0].lms]
        may_open = (
            sum(map(is_archive, work)) <= _MAX_INNER_DOWNLOADS
            and sum(map(is_archive, folders)) < MAX_NESTING
        )
        inside = {name: self._inside(tree[name], may_open) for name in unmarked}
        people = {name: self._people(entries) for name, entries in inside.items()}
        several = {name for name in unmarked if len(people[name]) > 1}

        def is_class(name: str) -> bool:
            label, ids = readings[name][0].label, people[name]
            is_like_the_rest = name in several and 2 * len(several) >= len(work)
            if own := _numbers(label, self.course):  # a student's, or a date or a course's code
                is_from_an_lms = not label[0].isdigit() and any(map(is_lms_id, ids))
                is_by_date = not is_a_date(own) and all(map(is_a_date, ids))
                if is_by_date and not any(map(self._is_named, self._labels(inside[name]))):
                    return False
                return own not in ids and (is_like_the_rest or is_from_an_lms)
            if _SECTION.search(label):
                return bool(ids) or self._could_be_students(inside[name])
            if len(ids) == 1 and not self._could_be_students(inside[name]):
                return False
            if len(work) == 1:
                return bool(ids) or self._holds_unnumbered_students(inside[name])
            if several and ids and not all(map(is_a_date, ids)):
                return True
            return is_like_the_rest or self._holds_one_named_student(inside[name])

        return {name: inside[name] for name in unmarked if is_class(name)}

    def _inside(self, entries: list[Entry], may_open: bool) -> list[Entry]:
        first = entries[0]
        if entries[-1].parts[1:]:
            return [entry.at(*entry.parts[1:]) for entry in entries if entry.parts[1:]]
        is_too_large = first.zipped and first.size > _MAX_INNER_BYTES
        if may_open and is_archive(first.name) and not (first.refusal or is_too_large):
            # A student's own archive is not worth unpacking twice.
            named = number_and_name(plain.read_name(first.name, False)[0].label, self.course)
            if not (named and first.name.startswith(named[0]) and not is_a_date(named[0])):
                # It may yet be a student's, so it gets little more room than one of theirs would.
                allowance = Allowance(MAX_ARCHIVE_ENTRIES, MAX_UNPACKED_BYTES + 5 * first.size)
                with suppress(ArchiveError):  # it is told when it is read as a hand-in
                    return open_entry(first, self.scratch, allowance)
        return []

    def _people(self, entries: list[Entry]) -> set[str]:
        """The LMS ids and student numbers here or further in, unless they seem to be by chance."""
        tree = _tree([it for it in entries if _may_be_work(it) or it.name.endswith(_REPORTS)])
        found, has_a_name = [], False
        for name, (hand_in, _) in self._readings(tree).items():
            id = hand_in.lms_id or _numbers(hand_in.label, self.course)
            found.append({id} if id else self._people(self._inside(tree[name], may_open=False)))
            has_a_name |= bool(id and (hand_in.lms or self._is_named(hand_in.label)))
        is_likely = has_a_name or (
            2 * sum(map(bool, found)) >= len(found) and self._could_be_students(entries)
        )
        return set().union(*found) if is_likely else set()

    def _is_named(self, label: str) -> bool:
        """Whether this is plainly `学号-姓名`."""
        _, name = number_and_name(label, self.course) or ("", "")
        return not name.isascii() and bool(_numbers(label, self.course))

    def _labels(self, entries: list[Entry]) -> list[str]:
        return [hand_in.label for hand_in, _ in self._readings(_tree(entries)).values()]

    def _could_be_students(self, entries: list[Entry]) -> bool:
        """Not if any is called `hw04.py`, unless it has strayed among more that hold work."""
        tree = _tree([it for it in entries if not it.name.endswith(_TABLES)])
        strays = bundles = 0
        for name, (hand_in, _) in self._readings(tree).items():
            if is_only_an_assignment(hand_in.label, self.course):
                strays += 1
            else:
                bundles += is_archive(name) or any(
                    is_code("/".join(it.parts[1:])) for it in tree[name]
                )
        return bool(tree) and (not strays or bundles > strays)

    def _holds_one_named_student(self, entries: list[Entry]) -> bool:
        labels = set(self._labels(entries))
        return len(labels) == 1 and self._is_named(labels.pop())

    def _holds_unnumbered_students(self, entries: list[Entry]) -> bool:
        tree = _tree([entry for entry in entries if _may_be_work(entry)])
        if not self._could_be_students(entries):
            return False
        if len(tree) == 1:
            return self._holds_unnumbered_students(self._inside(tree.popitem()[1], may_open=False))
        # In a folder, loose scripts are more likely one student's modules than a class.
        students = {
            entry.parts[0]
            for entry in entries
            if is_archive(entry.name) or (is_code(entry.name) and (entry.zipped or entry.parts[1:]))
        }
        return len(students) > 1


def _tree(entries: list[Entry]) -> Tree:
    tree: Tree = defaultdict(list)
    for entry in sorted(entries, key=lambda entry: entry.parts):
        tree[entry.parts[0]].append(entry)
    return tree


def _may_be_work(entry: Entry) -> bool:
    return len(entry.parts) > 1 or is_code(entry.name) or is_archive(entry.name)


def _numbers(label: str, course: Course) -> str:
    """The numbers in a name that has a student's, as `1-ridge` and `20260301-draft` do not."""
    number, name = number_and_name(label, course) or ("", "")
    is_long = len(number) > 4 or (len(number) > 2 and not name.isascii())
    if not is_long or (is_a_date(number) and _VERSION.search(name)):
        return ""
    return " ".join(re.findall(r"\d{5,}", label)) or number


def _joined(named: list[tuple[Reading, list[Entry]]]) -> list[HandIn]:
    """One hand-in for each LMS id, or else each label, and for each attempt that is stamped.

    Blackboard stamps attempts. Canvas stamps files, so a name that comes again starts another.
    """
    attempts: dict[tuple[str, str], list[HandIn]] = defaultdict(list)
    for (hand_in, file), entries in sorted(named, key=lambda pair: pair[0][0].stamp):
        files = tuple(entry.at(*entry.parts[1:] or [file or hand_in.name]) for entry in entries)
        earlier = attempts[hand_in.lms_id, hand_in.label]
        last = earlier[-1] if earlier else None
        if last and (
            last.stamp == hand_in.stamp
            or (
                hand_in.lms == "canvas"
                and last.late == hand_in.late
                and file not in (entry.name for entry in last.entries)
            )
        ):
            earlier[-1] = replace(last, stamp=hand_in.stamp, entries=last.entries + files)
        else:
            earlier.append(replace(hand_in, entries=files))
    return [hand_in for key in sorted(attempts) for hand_in in attempts[key]]


def _is_work(hand_in: HandIn, course: Course) -> bool:
    if hand_in.lms:
        return not (hand_in.lms == "canvas" and canvas.is_test_student(hand_in.label))
    name = hand_in.name.rpartition("/")[2]
    if name == "..":
        return False
    is_a_folder = all(entry.name != name for entry in hand_in.entries)
    if is_a_folder or any(_may_be_work(entry) or entry.refusal for entry in hand_in.entries):
        return True
    return bool(number_and_name(hand_in.label, course)) and not name.lower().endswith(_TABLES)


def _check(download: Download, course: Course) -> None:
    path = download.path
    if not download.hand_ins and not any(name.endswith(_REPORTS) for name in download.strays):
        raise UserError(
            f"{path} has no student's work in it. Give the download from the LMS, "
            "or a folder with a folder or a file for each student.",
            f"{path} 中没有学生作业。请指定从教学平台下载的文件，"
            "或每名学生各占一个目录或文件的目录。",
        )
    labels = [hand_in.label for hand_in in download.hand_ins]
    if labels and all(is_only_an_assignment(label, course) for label in labels):
        raise UserError(
            f"{path} is arranged by assignment, not by student. "
            "Give one assignment's download, or use `grader check` for one student's work.",
            f"{path} 是按作业而不是按学生存放的。"
            "请指定某一次作业的下载；单个学生请用 `grader check`。",
        )
