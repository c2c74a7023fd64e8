import pytest

from grader.gradebook.facts import Student
from grader.pages.redact import Redactor, restore

STUDENTS = [
    Student(id="20260017", name="张三"),
    Student(id="0001", name="Sample, Ada", aliases=["as2041"]),
    Student(id="7", name="Max Li"),
]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("20260017张三作业4.pdf", "##作业4.pdf"),
        ("hw04张 三v2", "hw04#v2"),
        ("s20260017_hw04", "s#_hw04"),
        ("ada_sample_hw4.md", "#_hw4.md"),
        ("hw4AdaSamplefinal", "hw4#final"),
        ("sampleada_LATE_as2041", "#_LATE_#"),
        ("4max-li.py", "4#.py"),
        ("Well done, Ada!", "Well done, #!"),
        ("max(x), maxlimit, Adam, 7 and 0.00015", "max(x), maxlimit, Adam, 7 and 0.00015"),
    ],
)
def test_names_are_found_however_they_are_joined(text, expected):
    assert Redactor(STUDENTS)(text).replace("▒▒▒", "#") == expected


def test_an_edited_comment_gets_its_names_back():
    redact, comment = Redactor(STUDENTS), "Ada, ask 张三."
    assert restore(f"{redact(comment)} Soon.", redact(comment), comment) == "Ada, ask 张三. Soon."
