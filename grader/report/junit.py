"""JUnit XML: a suite for each assignment and a test case for each check."""

from __future__ import annotations

from collections.abc import Sequence
from xml.etree import ElementTree

from grader.report.record import with_messages
from grader.results import AssignmentResult, Result
from grader.text import Language

_TAGS = {"failed": "failure", "missing": "failure", "error": "error", "timeout": "error"}
_COUNTS = {"tests": "testcase", "failures": "failure", "errors": "error", "skipped": "skipped"}


def to_junit(result: Result, judged: Sequence[AssignmentResult], language: Language) -> bytes:
    """Assignments that do not fail the run, being not started, are skipped."""
    root = ElementTree.Element("testsuites", name="grader")
    counting = {assignment.id for assignment in judged}
    for assignment in with_messages(result, language).assignments:
        suite = ElementTree.SubElement(root, "testsuite", name=assignment.id)
        for check in assignment.checks:
            case = ElementTree.SubElement(suite, "testcase", classname=assignment.id, name=check.id)
            if check.status != "passed":
                tag = _TAGS[check.status] if assignment.id in counting else "skipped"
                ElementTree.SubElement(case, tag, message=check.message).text = check.message
    for element in (root, *root):
        for attribute, tag in _COUNTS.items():
            element.set(attribute, str(len(element.findall(f".//{tag}"))))
    del root.attrib["skipped"]  # junit-10.xsd allows it only on a suite
    ElementTree.indent(root)
    xml: bytes = ElementTree.tostring(root, encoding="utf-8", xml_declaration=True)
    return xml + b"\n"
