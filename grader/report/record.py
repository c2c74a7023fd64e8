"""`result.json`, and the plain-text message that every file format gives for a check."""

from __future__ import annotations

import msgspec
from msgspec.structs import replace

from grader.report.problems import explanation, kept_points
from grader.results import CheckResult, Result, redact
from grader.text import Language, Text, printable, sentences


def with_messages(result: Result, language: Language) -> Result:
    """The result as its student may have it, with each check's message in their language."""
    assignments = [
        replace(item, checks=[_worded(check, language) for check in item.checks])
        for item in map(redact, result.assignments)
    ]
    return replace(result, assignments=assignments)


def to_json(result: Result, language: Language) -> bytes:
    return msgspec.json.format(msgspec.json.encode(with_messages(result, language))) + b"\n"


def _worded(check: CheckResult, language: Language) -> CheckResult:
    if failure := check.failure:
        text = Text(f"{failure.call}: " * bool(failure.call)) + explanation(failure)
    elif check.follows:
        text = sentences(kept_points(Text(check.function), each, True) for each in check.follows)
    else:
        return check
    return replace(check, message=printable(text[language]))
