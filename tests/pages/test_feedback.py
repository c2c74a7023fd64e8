"""`grader feedback`: the students' pages and the class's."""

import html
import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from grader.pages.chart import Chart, chart
from grader.results import Plot
from grader.text import Text
from tests.classroom.small_course import HW04, SQUARE, WRONG_DOUBLE, grader, write_tree

# Right on the visible 3 alone, and it prints and raises whatever else it is given.
LOOKUP = "def double(x):\n    if x != 3:\n        print('seen', x)\n    return {3: 6}[x]\n"


def words(path):
    body = path.read_text("utf-8").partition("<body>")[2]
    return " ".join(html.unescape(re.sub(r"<[^>]*>", " ", body)).split())


@pytest.fixture(scope="module")
def pages(original, tmp_path_factory):
    sample = original.copy(tmp_path_factory.mktemp("feedback") / "sample")
    more = {"0005/hw01.py": WRONG_DOUBLE, "0005/hw04.py": HW04, "0006/hw01.py": LOOKUP + SQUARE}
    sample.batch(more)
    sample.mark("0001,hw01,3,Well put.\n0002,hw01,1.5,Check with zero.")
    found = {}
    for language in ("zh", "en"):
        found["printed"] = grader("feedback", sample.root, "--lang", language)
        found[language, "class"] = words(sample.folder.class_page)
        for student in sample.folder.students():
            found[language, student.id] = words(sample.folder.feedback_page(student.id))
    return found


def test_a_page_has_the_scores_the_mistake_the_comment_and_the_topics(pages):
    page = pages["en", "0002"]
    assert "Required 2.5 / 11" in page
    assert "hw01 Doubling and squaring 1 / 3 1.5 / 3 2.5 hw02 Quadrupling not started" in page
    for part in ("You add two.", "Hint Try zero.", "Your TA Check with zero.", "Sums hw01 42%"):
        assert part in page
    for part in ("你加了二。", "提示 试试零。", "加法 hw01 42%"):
        assert part in pages["zh", "0002"]


def test_unmarked_points_are_neither_won_nor_lost(pages):
    assert "Required 10 / 11 1 still to be marked" in pages["en", "0001"]
    assert "Products hw01 hw02 100%" in pages["en", "0001"]
    assert "Still to mark: 4." in pages["printed"]


def test_practice_is_shown_once_started_and_no_work_is_said_plainly(pages):
    assert "Practice 1 / 1" in pages["en", "0005"]
    assert "Practice" not in pages["en", "0001"]
    assert "No work of yours has been graded" in pages["en", "0004"]


def test_nothing_hidden_and_nothing_of_another_student_is_shown(pages):
    assert "hidden input" in pages["en", "0006"]
    assert not re.search(r"seen|1\d\.\d\d", pages["en", "0006"])  # hidden inputs are 10 to 20
    assert not re.search(r"Ada|Cy|0001|Well put", pages["en", "0002"])
    assert not re.search(r"Sample|000\d", pages["en", "class"])


def test_the_class_page_ranks_misconceptions_and_topics(pages):
    page = pages["en", "class"]
    assert "5 of 6 students have handed in work" in page
    assert "2 of 5 students · hw01 You add two. Ask the class Try zero." in page
    # hw01: 3 + 1 + 2 + 0 + 1 of 15 automatic points, and 4.5 of 6 written. hw02: 4 of 4.
    assert "Sums hw01 55% Products hw01 hw02 62%" in page
    assert "1 <20% 2 <40% <60% 1 <80% <100% 1 100% Handed in 5 Median 1 / 3" in page


def test_the_bundled_course_draws_the_students_own_curves(tmp_path):
    answer = {"risk": [3, 1, 2], "best": [1, 0, 1], "worst": [4, 4, 4]}
    code = f"def exact_risk(m):\n    n = len(m['alphas'])\n    a = {answer}\n"
    code += "    return {key: (values * n)[:n] for key, values in a.items()}\n"
    source = write_tree(tmp_path / "work", {"ada/hw10.py": code})
    grader("batch", source, "--out", tmp_path / "class", "--only", "hw10")
    grader("feedback", tmp_path / "class")
    page = (tmp_path / "class/students/ada/feedback.html").read_text("utf-8")
    curves = re.findall(r'<polyline [^>]*points="([^"]+)', page)
    assert len(curves) == 3
    assert any(len(set(re.findall(r",(\S+)", curve))) == 1 for curve in curves)  # `worst` is flat


def plot(x, y, log=False):
    return Plot(Text(""), Text(""), x, [(Text(""), y)], log, log)


def test_axes_have_round_ticks():
    drawn = chart(plot([0.01, 1, 100], [0, 5, 10], log=True))
    assert [label for _, label in drawn.x_ticks] == ["0.01", "0.1", "1", "10", "100"]
    assert [label for _, label in drawn.y_ticks] == ["0", "5", "10"]  # 0 rules out a log axis
    assert drawn.curves[0][1][1] == (176, 86)  # the middle of both axes


@given(st.lists(st.tuples(st.floats(), st.floats()), min_size=2, max_size=5), st.booleans())
def test_any_numbers_are_drawn_inside_the_frame_or_not_at_all(points, log):
    drawn = chart(plot(*map(list, zip(*points, strict=True)), log))
    is_tame = all(abs(value) < 1e100 for point in points for value in point)
    assert (drawn is not None) == is_tame
    for x, y in drawn.curves[0][1] if drawn else []:
        assert Chart.left <= x <= Chart.right and Chart.top <= y <= Chart.bottom
