"""What `grader pack` says of a hand-in: each function, written part and figure, there or not."""

from __future__ import annotations

from collections.abc import Iterator

from grader.report.screen import cells, fitted, styled
from grader.report.self_check import SelfCheck
from grader.results import AssignmentResult
from grader.submission.written_parts import Finding
from grader.text import Language, Text, printable

_Row = tuple[Text, Text, str]  # the thing, its state, and the style of that

_MISSING = Text("missing", "缺少")


def contents(check: SelfCheck, defined: set[tuple[str, str]], language: Language) -> Iterator[str]:
    """`defined` pairs each assignment with its functions, as a check may wait for another one."""
    for item in check.result.assignments:
        score = f"  {item.earned:g} / {item.possible:g}" if item.possible else ""
        yield ""
        yield styled(f" {item.id}  {item.title[language]}{score}", "bold")
        rows = [*_functions(item, defined)]
        if part := check.written.get(item.id):
            rows.append(_finding(Text("written part", "书面部分"), part.text))
            rows += (_finding(Text(name), finding) for name, finding in part.figures.items())
        width = max(cells(thing[language]) for thing, _, _ in rows)
        for thing, state, style in rows:
            said = styled(printable(state[language]), style)
            yield f"   {fitted(thing[language], width)}  {said}"


def _functions(item: AssignmentResult, defined: set[tuple[str, str]]) -> Iterator[_Row]:
    for function in dict.fromkeys(check.function for check in item.checks):
        checks = [check for check in item.checks if check.function == function]
        if (
            all(check.status == "missing" for check in checks)
            and (item.id, function) not in defined
        ):
            yield Text(function), _MISSING, "red"
        elif all(check.status == "passed" for check in checks):
            yield Text(function), Text("there, and passes", "已有，通过"), "green"
        else:
            see = f"grader check {item.id}"
            fails = Text(f"there, but does not pass: {see}", f"已有，但未通过：{see}")
            yield Text(function), fails, "yellow"


def _finding(thing: Text, finding: Finding) -> _Row:
    state, file = finding
    if state == "there":
        return thing, Text(f"there, in {file}", f"已有，在 {file} 中"), "green"
    if state == "perhaps":
        return thing, Text(f"perhaps in {file}", f"可能在 {file} 中"), "yellow"
    if state == "template":
        return (
            thing,
            _MISSING + Text(f": {file} has only its headings", f"：{file} 中只有标题"),
            "red",
        )
    return thing, _MISSING, "red"
