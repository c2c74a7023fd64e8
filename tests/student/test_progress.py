import json
import shutil
import time
from concurrent.futures import ThreadPoolExecutor
from datetime import UTC, datetime, timedelta
from pathlib import Path

import pytest

from grader.student.progress import (
    Entry,
    Pass,
    read_progress,
    solution_digest,
    still_to_master,
    updating,
)
from grader.submission.code import SubmittedCode
from grader.text import UserError
from tests.support import HOMEWORK, HW04, RIGHT_EXAMPLES, command, edited, write

MONDAY = datetime(2026, 3, 2, 9, tzinfo=UTC)


@pytest.mark.parametrize(
    ("hours", "seed", "code", "tag", "step"),
    [
        (24, 1, "new", "alone", None),
        (23, 1, "new", "alone", "retry"),
        (48, 0, "new", "alone", "retry"),
        (48, 1, "old", "alone", "retry"),
        (48, 1, "new", "references", "tag"),
    ],
)
def test_mastery_needs_a_day_other_inputs_new_code_and_working_alone(hours, seed, code, tag, step):
    later = MONDAY + timedelta(hours=hours)
    entry = Entry(tag).having_passed(MONDAY, 0, "old").having_passed(later, seed, code)
    assert entry.next_step == step


def test_only_the_assignments_own_code_counts_as_rewritten(course):
    def digest(**files):
        code = SubmittedCode({f"{name}.py": text.encode() for name, text in files.items()}, course)
        return solution_digest(code, course, "hw04", "hw04.py")

    remarked = edited(HW04, "alpha):\n", 'alpha):\n    """Again."""\n\n    # again\n')
    assert digest(hw04=f"{remarked}\nprint(1)") == digest(hw04=HW04)
    assert digest(hw04=edited(HW04, "np.eye", "np.identity")) != digest(hw04=HW04)
    borrowing = "from hw02 import ridge_theta\ndef fit_ridge(*args): return ridge_theta(*args)"
    one, two = (digest(hw04=borrowing, hw02=f"def ridge_theta(): return {n}") for n in (1, 2))
    assert one == two


def test_a_version_1_file_opens_whole_and_its_retry_needs_new_code(tmp_path):
    file = Path(shutil.copy(Path(__file__).parent / "data/progress-version-1.json", tmp_path))
    stored = json.loads(file.read_bytes())["assignments"]
    with updating(file) as entries:
        later = entries["hw01"].retry_from
        entries["hw01"] = entries["hw01"].having_passed(later, 1, "as it was")
    stored["hw01"]["code"] = "as it was"
    assert json.loads(file.read_bytes()) == {"format": 2, "assignments": stored}


def test_runs_at_once_lose_no_tag(tmp_path):
    def tag(id):
        with updating(tmp_path / "progress.json") as entries:
            time.sleep(0.01)
            entries[id] = Entry("alone")

    with ThreadPoolExecutor(5) as pool:
        list(pool.map(tag, HOMEWORK))
    assert sorted(read_progress(tmp_path / "progress.json")) == HOMEWORK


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


def test_from_a_pass_to_a_mastered_topic(tmp_path):
    write(tmp_path, {"hw01.py": (RIGHT_EXAMPLES[0] / "hw01.py").read_bytes()})
    file = tmp_path / "grader-progress.json"
    assert "grader progress --tag hw01 alone" in command("progress", tmp_path)

    stored = json.loads(file.read_bytes())
    stored["assignments"]["hw01"]["first"]["at"] = MONDAY.replace(year=2020).isoformat()
    file.write_text(json.dumps(stored))
    shown = command("progress", tmp_path, "--tag", "hw1", "alone", "--note", "[b]噪声", "--retry")
    assert "[b]噪声" in shown
    assert "the code is unchanged" in shown
    assert "mastered" not in shown
    source = (tmp_path / "hw01.py").read_text("utf-8")
    write(tmp_path, {"hw01.py": source.replace("    return ", "    return None or ")})
    assert command("progress", tmp_path, "--retry", "--lang", "zh").count("已掌握") == 1


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ('{"format": 1, "assignm', "damaged"),
        ("", "damaged"),
        ('{"format": 1, "assignments": {"hw01": {"tag": "solo"}}}', "damaged"),
        ('{"format": 3}', "newer grader"),
    ],
)
def test_a_file_that_cannot_be_read_is_reported_and_kept(tmp_path, text, words):
    write(tmp_path, {"grader-progress.json": text})
    with pytest.raises(UserError, match=words), updating(tmp_path / "grader-progress.json"):
        pass
    assert (tmp_path / "grader-progress.json").read_text() == text


def test_every_tag_of_one_run_is_kept_and_may_be_typed_as_it_is_shown(tmp_path):
    write(tmp_path, {"hw04.py": HW04})
    shown = command("progress", tmp_path, "--tag", "hw1", "独立完成", "--tag", "hw04", "References")
    entries = read_progress(tmp_path / "grader-progress.json")
    assert {id: entry.tag for id, entry in entries.items()} == {
        "hw01": "alone",
        "hw04": "references",
    }
    assert "If you did it alone" not in shown
