"""`grader feedback`: the students' pages, the class's, and handing them back."""

import re
import zipfile

import pytest
from click.testing import CliRunner

from grader.cli.feedback import feedback
from grader.gradebook.facts import Adjust, Excuse, Queued
from grader.ledger.ledger import Ledger
from grader.text import UserError
from tests.pages.agreement import check_pages, read_page
from tests.pages.sample_class import DOUBLE, HW01, HW02, SQUARE, SampleClass, grader
from tests.support import write

# Right on the visible 3 alone, and it prints and raises whatever else it is given.
LOOKUP = "def double(x):\n    if x != 3:\n        print('seen', x)\n    return {3: 6}[x]\n"


def run(sample, *options):
    arguments = [str(sample.root), *map(str, options)]
    return CliRunner().invoke(feedback, arguments, catch_exceptions=False).output


def words(sample, id=None):
    return read_page(sample.root / (f"students/{id}/feedback.html" if id else "class.html")).text


@pytest.fixture(scope="module")
def marked(eventful_original, tmp_path_factory):
    sample = eventful_original.copy(tmp_path_factory.mktemp("feedback") / "sample")
    policy = "timezone: UTC\ndue: {hw01: 2020-01-01 12:00}\nlate: {percent_per_day: 10}\n"
    write(sample.root, {"policy.yaml": policy})
    sample.batch(
        {"20260009-Ivy Sample/hw01.py": LOOKUP + SQUARE}, only="hw01", at="2020-01-02T13:00:00"
    )
    sample.batch({"0001/hw02.py": HW02}, only="hw02")
    sample.mark("0001", 2.633333, "Well put.")
    sample.mark("0004", 0)
    sample.mark("0007", 2)
    sample.mark("0008", 2.5, "A typo only", kind="override")
    with Ledger.open(sample.root) as ledger:
        ledger.add([Adjust(student="0003", assignment="hw01", by=-0.5, reason="No name on it")])
        ledger.add([Excuse(student="0003", assignment="hw02", reason="In hospital")])
    return sample


@pytest.fixture(scope="module")
def pages(marked):
    found = {}
    for language in ("zh", "en"):
        found[language, "printed"] = run(marked, "--lang", language)
        check_pages(marked.root)
        found |= {(language, id): words(marked, id) for id in [None, *marked.gradebook()]}
    return found


def test_a_page_has_the_scores_the_mistake_and_the_comment(pages):
    page = pages["en", "0002"]
    assert "hw01 Doubling and squaring 1 / 3 1 / 3 2 hw02" in page
    for part in ("You add two.", "Hint Try double(0) .", "Your TA Check with x 2 .", "✗ doubles"):
        assert part in page
    assert "attempt 2 of the 2" in page and "not given to the present version" in page
    for part in ("你加了二。", "提示 试试零。", "✗ 加倍"):
        assert part in pages["zh", "0002"]


def test_follow_through_keeps_the_points_and_says_that_the_values_are_still_wrong(pages):
    assert re.search(r"✓ quadruple 4/4 · follow-through .* stay wrong", pages["en", "0002"])
    assert "follow-through" not in pages["en", "0001"].lower()


def test_a_mistake_counts_against_its_own_topic(pages):
    # Sums: 0 of the 2 that adding cost. Products: `square` 1, written 1 of 3, hw02's 4.
    assert "Sums hw01 0% Products hw01 hw02 75%" in pages["en", "0002"]


def test_work_without_code_loses_its_automatic_points_in_mastery_too(pages):
    assert "Products hw01 33%" in pages["en", "0007"]  # written 2 of 3, automatic 0 of 3


def test_a_weighted_grade_says_when_it_lacks_unmarked_points(sample):
    write(sample.root, {"policy.yaml": "final: {weights: {hw01: 2}}\n"})
    sample.mark("0003", 1)
    run(sample)
    assert "% without what is still to be marked" in words(sample, "0001")
    assert "Weighted" in words(sample, "0003") and "without what" not in words(sample, "0003")


def test_points_are_out_of_what_was_graded_until_a_closed_assignment_is_regraded(sample):
    run(sample)
    spec = sample.home / "course/assignments/hw01/spec.yaml"
    spec.write_text(spec.read_text("utf-8").replace("points: 2\n", "points: 5\n"), "utf-8")
    sample.batch({"0001/hw02.py": HW02}, only="hw02", course=sample.home / "course")
    with Ledger.open(sample.root) as ledger:
        assert ledger.gradebook().outlines["hw01"].automatic == 6
    run(sample)
    for part in ("Required 7 / 11", "squaring 3 / 3", "squaring 3 / 6"):
        assert part in words(sample, "0001")
    check_pages(sample.root)


def test_totals_are_out_of_all_that_was_set_and_as_exact_as_the_gradebook(pages):
    assert "Required 9.633333 / 11 1 still to be marked" in pages["en", "0001"]
    assert "Required 1 / 11" in pages["en", "0006"]


def test_practice_is_shown_once_started_and_does_not_outweigh_graded_work(pages):
    assert "Practice 0 / 10" in pages["en", "0005"]
    assert "Products hw01 33%" in pages["en", "0005"]
    assert "Practice" not in pages["en", "0001"]


@pytest.mark.parametrize(
    ("id", "reason"),
    [
        ("0003", "adjusted by -0.5 by a TA: No name on it"),
        ("0003", "excused by a TA: In hospital"),
        ("0004", "No files of yours are on record"),
        ("0007", "What to look at again hw01 No code was found"),
        ("0008", "from 2 to 2.5 by a TA: A typo only"),
        ("0008", r"What to look at again hw01 square [^/]*NameError"),
        ("20260009", r"2 days late .* 20% of the points earned: -0.2"),
    ],
)
def test_every_loss_and_change_has_its_reason(pages, id, reason):
    assert re.search(reason, pages["en", id])


def test_no_page_shows_a_hidden_input_a_question_a_worked_answer_or_another_student(pages):
    assert "hidden input" in pages["en", "20260009"]
    assert not re.search(r"seen|1\d\.\d\d", pages["en", "20260009"])  # hidden inputs are 10 to 20
    assert not re.search(r"Cy|decide|hand-in", pages["en", "0001"])
    assert not re.search(r"Ada|0001|Well put", pages["en", "0003"])
    assert not any("A copy is added" in page for page in pages.values())


def test_the_class_page_counts_only_those_who_handed_in(pages):
    page = pages["en", None]
    assert "handed in work: 8 of 9" in page
    assert "1 of 8 students · hw01 You add two." in page
    # Automatic points of 3: 0; 1, 1, 1, 1; 2; 2.5 by an override; 3.
    assert "1 0–19% 4 20–39% 40–59% 1 60–79% 1 80–99% 1 100% Handed in 8 Median 1 / 3" in page
    assert "Hardest double lost by 4 Written mean 1.9 / 3 3 marked" in page


def test_the_class_page_shows_a_wrong_answer_that_no_catalogue_knows(pages):
    assert re.search(r"2 of 8 students · hw01 double double\(3\) .* 6 9", pages["en", None])


def test_the_class_page_quotes_no_members_code_or_file_name(tmp_path):
    cubes = f"{DOUBLE}def square(x):\n    return x ** 3\n"
    sample = SampleClass.graded(tmp_path, {"0001/Ada Sample.py": cubes, "0002/hw01.py": cubes})
    run(sample)
    assert "Ada Sample.py:4" in words(sample, "0001")
    assert "square(3)" in words(sample) and ".py" not in words(sample)


def test_it_closes_what_it_covers_and_says_what_is_left(pages, marked):
    assert "已结算：hw01" in pages["zh", "printed"]
    assert "Closed" not in pages["en", "printed"]
    assert "Still to mark: 7. Open questions: 2." in pages["en", "printed"]


@pytest.mark.parametrize(
    ("page", "right", "wrong"),
    [
        ("students/0002/feedback.html", "<b>2</b></td>", "<b>3</b></td>"),
        ("students/0002/feedback.html", "You add two.", "Fine."),
        ("students/0002/feedback.html", "Check with", "Ada Sample says: Check with"),
        ("students/0003/feedback.html", "In hospital", ""),
        ("class.html", "<dd>8</dd>", "<dd>9</dd>"),
    ],
)
def test_the_check_of_agreement_can_fail(pages, marked, tmp_path, page, right, wrong):
    root = marked.copy(tmp_path / "copy").root
    (root / page).write_text((root / page).read_text("utf-8").replace(right, wrong), "utf-8")
    with pytest.raises(AssertionError):
        check_pages(root)


def test_only_covers_and_closes_the_named_assignments_and_files_are_named_for_students(sample):
    sample.batch({"0001/hw02.py": HW02}, only="hw02")
    printed = run(sample, "--only", "HW2", "--for", "files", "--out", sample.home / "back")
    assert "Closed: hw02." in printed
    check_pages(sample.root, only=["hw02"])
    assert "Doubling" not in words(sample, "0001")
    assert "No work of yours has been graded" in words(sample, "0003")
    copies = sorted((sample.home / "back").iterdir())
    assert [copies[0].name, copies[6].name] == ["0001-Ada Sample.html", "0007-张三.html"]
    assert copies[0].read_bytes() == (sample.root / "students/0001/feedback.html").read_bytes()


def test_a_moodle_zip_never_uses_an_id_from_another_moodle_assignment(tmp_path):
    def upload(name, participant):
        return f"{name}_{participant}_assignsubmission_file_"

    first = {
        f"{upload('Ada Sample', 11)}/hw01.py": HW01,
        f"{upload('Bo Sample', 12)}/hw01.py": HW01,
    }
    roster = "id,name\n0001,Ada Sample\n0002,Bo Sample\n"
    sample = SampleClass.graded(tmp_path, first, roster, only="hw01")
    sample.batch({f"{upload('Ada Sample', 12)}/hw02.py": HW02}, only="hw02")
    for options, expected in [
        ([], {upload("Ada Sample", 12): "Ada"}),
        (["--only", "hw01"], {upload("Ada Sample", 11): "Ada", upload("Bo Sample", 12): "Bo"}),
    ]:
        printed = run(sample, *options, "--for", "moodle", "--out", tmp_path / "back.zip")
        assert ("Not in it" in printed) == (len(expected) == 1)
        with zipfile.ZipFile(tmp_path / "back.zip") as archive:
            assert archive.namelist() == [f"{folder}/feedback.html" for folder in expected]
            for folder, name in expected.items():
                assert f"<h1>{name}" in archive.read(f"{folder}/feedback.html").decode()


@pytest.mark.parametrize(
    ("options", "reason"),
    [
        (["--for", "files"], "go together"),
        (["--for", "moodle", "--out", "."], "not a zip"),
        (["--for", "moodle", "--out", "never.zip"], "Use `--for files`"),
        (["--only", "hw99"], "no assignment"),
        ([], "has not finished"),
    ],
)
def test_a_refusal_writes_and_closes_nothing(sample, options, reason):
    with Ledger.open(sample.root) as ledger:
        if not options:
            ledger.add([Queued([(1, "hw01", "tree")], since=1)])
        with pytest.raises(UserError, match=reason):
            run(sample, *options)
        assert not ledger.gradebook().is_closed("hw01")
    assert not list(sample.root.rglob("*.html"))


def test_the_bundled_course_draws_the_students_own_curves(tmp_path):
    answer = {"risk": [3, 1, 2], "best": [1, 0, 1], "worst": [4, 4, 4]}
    code = f"def exact_risk(m):\n    n = len(m['alphas'])\n    a = {answer}\n"
    code += "    return {key: (values * n)[:n] for key, values in a.items()}\n"
    source = write(tmp_path / "work", {"ada/hw10.py": code})
    grader("batch", source, "--out", tmp_path / "class", "--only", "hw10", "--unconfined")
    assert "Closed: hw10" in grader("feedback", tmp_path / "class")
    check_pages(tmp_path / "class")
    page = (tmp_path / "class/students/ada/feedback.html").read_text("utf-8")
    curves = re.findall(r'<polyline [^>]*points="([^"]+)', page)
    assert len(curves) == 3
    assert any(len(set(re.findall(r",(\S+)", curve))) == 1 for curve in curves)  # `worst` is flat
