import json
from datetime import UTC, datetime, timedelta

import pytest

from grader.student.progress import Entry, Pass, still_to_master
from tests.support import HW04, RIGHT_EXAMPLES, command, write

MONDAY = datetime(2026, 3, 2, 9, tzinfo=UTC)


@pytest.mark.parametrize(
    ("hours", "seed", "tag", "mastered"),
    [
        (24, 1, "alone", True),
        (23, 1, "alone", False),
        (48, 0, "alone", False),
        (48, 1, "references", False),
    ],
)
def test_mastery_needs_a_day_other_inputs_and_working_alone(hours, seed, tag, mastered):
    entry = Entry(tag).having_passed(MONDAY, 0).having_passed(MONDAY + timedelta(hours=hours), seed)
    assert entry.is_mastered == mastered


def test_topics_wait_for_each_of_their_assignments(course):
    mastered = Entry("alone", "", Pass(MONDAY, 0), Pass(MONDAY, 1))
    waiting = still_to_master(course, {"hw01": mastered}).values()
    assert [" ".join(id[2:] for id in ids) for ids in waiting] == [
        "06",
        "",
        "06 09",
        "02 03 04 07 10",
        "02 04 09",
        "02 05",
        "05 09",
        "04 06 07 08 10",
    ]


def test_from_a_tag_to_a_mastered_topic(tmp_path):
    write(tmp_path, {"hw01.py": (RIGHT_EXAMPLES[0] / "hw01.py").read_bytes()})
    file = tmp_path / "grader-progress.json"
    command("check", tmp_path)
    assert not file.exists()
    shown = command("progress", tmp_path, "--tag", "hw1", "alone", "--note", "[b]噪声")
    assert "[b]噪声" in shown
    assert "mastered" not in command("progress", tmp_path, "--retry")

    stored = json.loads(file.read_bytes())
    assert stored["format"] == 1
    stored["assignments"]["hw01"]["first"]["at"] = MONDAY.replace(year=2020).isoformat()
    file.write_text(json.dumps(stored))
    assert "due" in command("progress", tmp_path)
    assert command("progress", tmp_path, "--retry", "--lang", "zh").count("已掌握") == 1


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ('{"format": 1, "assignm', "damaged"),
        ("", "damaged"),
        ('{"format": 1, "assignments": {"hw01": {"tag": "solo"}}}', "damaged"),
        ('{"format": 2}', "newer grader"),
    ],
)
def test_a_file_that_cannot_be_read_is_reported_and_kept(tmp_path, text, words):
    write(tmp_path, {"hw04.py": HW04, "grader-progress.json": text})
    assert words in command("progress", tmp_path, "--tag", "hw04", "alone", code=2)
    assert (tmp_path / "grader-progress.json").read_text() == text
