from xml.etree import ElementTree

from grader.report.junit import to_junit
from grader.results import Result


def test_the_root_has_only_attributes_that_the_schema_allows():
    root = ElementTree.fromstring(to_junit(Result(student="", assignments=[]), [], "en"))
    assert set(root.attrib) == {"name", "tests", "failures", "errors"}
