"""`result.json`, and the plain-text message that every file format gives for a check."""

from __future__ import annotations

import msgspec
from msgspec.structs import replace

from grader.report.problems import explanation, problems
from grader.results import CheckResult, Result, redact
from grader.text import Language, Text, printable


def with_messages(result: Result, language: Language) -> Result:
    roots = {
        (id, check.id): problem.check.function
        for problem in problems(result.assignments)
        for id, check in problem.followers
    }

    def worded(assignment: str, check: CheckResult) -> CheckResult:
        if not (failure := check.failure):
            return check
        text = explanation(failure)
        if (root := roots.get((assignment, check.id))) in failure.uses:
            text += Text(
                f" It calls {root}, which fails: fix that first.",
                f"它调用的 {root} 有误，请先改那里。",
            )
        call = f"{failure.call}: " if failure.call else ""
        return replace(check, message=printable(call + text[language]))

    assignments = [
        replace(item, checks=[worded(item.id, check) for check in item.checks])
        for item in map(redact, result.assignments)
    ]
    return replace(result, assignments=assignments)


def to_json(result: Result, language: Language) -> bytes:
    return msgspec.json.format(msgspec.json.encode(with_messages(result, language))) + b"\n"
