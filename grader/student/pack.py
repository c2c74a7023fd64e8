"""Chooses the files that a student hands in, and zips them with a label of whose they are."""

from __future__ import annotations

import io
import re
import zipfile
from collections.abc import Iterator, Sequence

from grader.course.model import Assignment, Course
from grader.report.notebook import live_scores
from grader.report.self_check import SelfCheck
from grader.student.check import Work, written_parts
from grader.submission.code import SubmittedCode
from grader.submission.label import LABEL_FILE, encode_label
from grader.submission.notebook import is_notebook
from grader.submission.read import Files
from grader.submission.written_parts import WrittenParts
from grader.text import Text, listed


def files_by_assignment(
    course: Course, work: Work, assignments: Sequence[Assignment]
) -> dict[str, Files]:
    """Each assignment's code, what that imports or opens, and its report. Empty if not begun."""
    code, parts = SubmittedCode(work.files, course), WrittenParts(work.files, course)
    found = {}
    for item in assignments:
        sources = code.candidates(item.id, [work.only_file] if work.only_file else None)
        files = [source.file for source in sources]
        names = {*files, *(other for file in files for other in code.imported_by(file))}
        part = parts.of(item, next(iter(files), None))
        comes_alone = part.text.state == "there" and not work.only_file
        if item.spec.written and (files or comes_alone):
            names.update(part.files)
        found[item.id] = {name: work.files[name] for name in sorted(names)}
    return found


def left_out(course: Course, work: Work, check: SelfCheck, packed: Files) -> Text | None:
    """Names the reports and pictures that stayed behind because nothing ties them to the work."""
    parts = written_parts(course, WrittenParts(work.files, course), check.result.assignments)
    names = listed(sorted({name for part in parts.values() for name in part.doubtful} - {*packed}))
    if not names.en:
        return None
    id = next(iter(parts))
    return Text(
        f"Left out: {names.en}. To hand one in, put an id such as {id} in its name.",
        f"未打包：{names.zh}。如需提交，请在文件名中加上作业编号，例如 {id}。",
    )


def written_functions(course: Course, files: Files) -> set[tuple[str, str]]:
    """Each assignment's id with each of its functions that is more than the starter's."""
    code = SubmittedCode(files, course)
    return {
        (id, name)
        for id in code.begun()
        for source in code.candidates(id)
        for name in course.assignments[id].spec.functions
        if any(name in part.binds and not part.is_stub for part in source.parts_defining(name))
    }


def zipped(files: Files, id: str, name: str) -> bytes:
    """The same work gives the same bytes, as no entry has a date."""
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for file, data in (files | {LABEL_FILE: encode_label(id, name)}).items():
            entry = zipfile.ZipInfo(file)
            entry.external_attr = 0o100644 << 16
            archive.writestr(entry, data, zipfile.ZIP_DEFLATED)
    return buffer.getvalue()


def zip_name(id: str, name: str, assignments: Sequence[str]) -> str:
    """Such as `20260001-张三-hw04.zip`, and safe on every system."""
    words = [id, name, *(assignments if len(assignments) == 1 else ())]
    return "-".join(re.sub(r"[^\w·-]+", "_", word)[:30] for word in words) + ".zip"


def lost_since_live(check: SelfCheck, files: Files) -> Iterator[Text]:
    """A warning for each notebook whose saved `check()` shows more than the file earns."""
    for item in check.result.assignments:
        for file in filter(is_notebook, files):
            if (live := live_scores(files[file]).get(item.id, 0)) > item.earned:
                yield Text(
                    f"{file} shows {live:g} / {item.possible:g} for {item.id}, but run from the "
                    f"top, as it will be graded, it gets {item.earned:g}. The kernel may hold code "
                    "that the cells no longer do. Restart it, run all cells and save, or see "
                    f"`grader check {item.id}`.",
                    f"{file} 中显示 {item.id} 得 {live:g} / {item.possible:g}，但像正式评分那样"
                    f"从头运行只得 {item.earned:g} 分。内核里可能还留着单元格中已经没有的代码。"
                    f"请重启内核、运行全部单元格并保存，或查看 `grader check {item.id}`。",
                )
