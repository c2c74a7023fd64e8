from hypothesis import given
from hypothesis import strategies as st

from grader.report.chart import Chart, chart
from grader.results import Plot
from grader.text import Text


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
