"""An attempt's reports: which of a hand-in's they are, and which earlier ones they replace."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Collection, Mapping

from grader.course.model import Course
from grader.gradebook.facts import Report
from grader.ledger.store import digest
from grader.submission.report_text import ReportText
from grader.submission.reports import UNNAMED, find_reports
from grader.submission.written import is_markdown

Reports = dict[str, Report]  # by the file's name


def _never(_: str) -> bool:
    return False


def reports_in(
    files: Mapping[str, bytes],
    course: Course,
    handed_in_for: Collection[str],
    is_data: Callable[[str], bool] = _never,
    has_code: Callable[[str], bool] = _never,
    old: Collection[str] = (),
) -> dict[str, Reports]:
    """By assignment. A file goes to those that it names, or else to those that it came for.

    If that leaves the only one without a report, it takes those that name an assignment with no
    code here: `hw03.docx` beside hw04.py is hw04's. The `old` files go by their names alone.
    """
    own = [id for id in handed_in_for if course.assignments[id].spec.written]
    found: dict[str, Reports] = defaultdict(dict)
    misnamed = []
    for name, file in find_reports(files, course, is_data).items():
        for id in filter(file.has_work, sorted(file.parts)):
            said = digest(file.parts[id].encode() or files[name])
            if id != UNNAMED:
                found[id][name] = Report(file.kind, said, is_named=True)
            if name not in old and file.is_whole:
                report = Report(file.kind, said, is_named=False)
                misnamed.append((name, file.parts, report))
                for each in own if id == UNNAMED else ():
                    found[each][name] = report
    if len(own) == 1 and own[0] not in found:
        found[own[0]] = {name: it for name, ids, it in misnamed if not any(map(has_code, ids))}
    return {id: reports for id, reports in found.items() if reports}


def carry_over(old: Reports, new: Reports) -> Reports:
    """An attempt's reports: the new ones first, then the earlier ones that they do not replace.

    A file replaces one of the same name or content. Text or a notebook also replaces the earlier
    ones of its kind, whatever they were called, unless it may be only a README, a scratch pad
    or a .txt file of output.
    """
    digests, names = {report.digest for report in new.values()}, {*map(base_name, new)}
    kinds = {
        report.kind
        for name, report in new.items()
        if (report.kind in ("text", "notebook") and report.is_named)
        or (is_markdown(name) and "readme" not in name.lower())
    }
    return new | {
        name: report
        for name, report in old.items()
        if not (report.digest in digests or report.kind in kinds or base_name(name) in names)
    }


def digest_of(reports: Reports) -> str:
    """Changes with what the reports say, and not with their names."""
    return digest(" ".join(sorted({report.digest for report in reports.values()})).encode())


def part_for(assignment: str, name: str, data: bytes, course: Course) -> ReportText:
    """The text of a file that `reports_in` gave to this assignment."""
    file = find_reports({name: data}, course, _never).get(name)
    if not file:
        return ReportText()
    return ReportText(file.parts.get(assignment, file.text.markdown), file.text.unreadable)


def base_name(name: str) -> str:
    return name.rpartition("/")[2].lower()
