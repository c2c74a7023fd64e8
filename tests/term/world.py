"""The simulated term's course, calendar and arithmetic. Nothing here imports the grader."""

import math
from datetime import datetime, timedelta

WRITTEN = 2
SPEC_FIX_WEEK = 2  # its third check is worth 3 points by mistake, until the teacher makes it 4
WEIGHTS = {4: 2}
GRACE = timedelta(minutes=15)

# The story keeps UTC. New York's clocks go back at 06:00 UTC on 1 November 2026, which is two
# hours after week 3 is due. Week 2 is due on the stroke of midnight.
_CLOCKS_GO_BACK = datetime(2026, 11, 1, 6)


def name_of(week):
    return f"hw{week:02}"


def due(week):
    on_the_wall = datetime(2026, 10, 10, 23, 59) + timedelta(weeks=week, minutes=week == 2)
    return on_the_wall + timedelta(hours=4 if week <= 3 else 5)


def in_new_york(time):
    return f"{time - timedelta(hours=4 if time < _CLOCKS_GO_BACK else 5):%Y-%m-%d %H:%M}"


def policy(weeks):
    dates = ", ".join(f"{name_of(week)}: {in_new_york(due(week))}" for week in range(1, weeks + 1))
    weights = ", ".join(f"{name_of(week)}: {by}" for week, by in WEIGHTS.items() if week <= weeks)
    return (
        f"timezone: America/New_York\ndue: {{{dates}}}\n"
        "late: {grace_minutes: 15, percent_per_day: 10}\n"
        f"final: {{weights: {{{weights}}}, drop_lowest: 1}}\n"
    )


def share_kept(lateness):
    days = 0 if lateness <= GRACE else math.ceil(lateness / timedelta(days=1))
    return max(0, 1 - days / 10)


def final_percent(cells):
    """From each week's points, None for nothing handed in. An excused week is absent."""
    percents = {week: 100 * (points or 0) / (7 + WRITTEN) for week, points in cells.items()}
    if len(percents) > 1:
        del percents[min(percents, key=lambda week: (percents[week], -WEIGHTS.get(week, 1)))]
    weights = {week: WEIGHTS.get(week, 1) for week in percents}
    return sum(percents[week] * weights[week] for week in percents) / sum(weights.values())


def functions(week):
    return [f"{kind}_{week}" for kind in ("double", "square", "negate")]


def starter(week):
    return "".join(f"def {name}(x):\n    raise NotImplementedError\n" for name in functions(week))


def code(week, score, imports=False, signature=0):
    """Three functions, worth 1, 2 and 4 points, so that any score from 0 to 7 can be earned."""
    text = f"def one_{week}():\n    return 1\n"
    one = "1"
    if imports:
        text, one = f"from {name_of(week - 1)} import one_{week - 1}\n{text}", f"one_{week - 1}()"
    for bit, (name, right) in enumerate(
        zip(functions(week), ["2 * x", "x * x", "-x"], strict=True)
    ):
        slip = "" if score >> bit & 1 else " + 100"
        text += f"def {name}(x):\n    return {one} * ({right}){slip} + 0 * {signature}\n"
    return text


def course(weeks, fixed):
    files = {"assignments/course.yaml": "title: {en: Arithmetic}\n"}
    for week in range(1, weeks + 1):
        id, names = name_of(week), functions(week)
        points = [1, 2, 4 if fixed or week != SPEC_FIX_WEEK else 3]
        files[f"reference/{id}.py"] = code(week, 7)
        files[f"assignments/{id}/starter.en.py"] = starter(week)
        files[f"assignments/{id}/spec.yaml"] = (
            f"id: {id}\ntitle: {{en: Week {week}}}\naliases: [作业{week}]\n"
            f"points: {{automatic: {sum(points)}, written: {WRITTEN}}}\n"
            f"written: [{{points: {WRITTEN}, en: Explains it}}]\nfunctions:\n"
            + "".join(f"  {name}: {{args: [x]}}\n" for name in names)
            + "checks:\n"
            + "".join(
                f"  - {{id: c{at}, function: {name}, points: {points[at]}, "
                "cases: [{with: {x: 3}}]}\n"
                for at, name in enumerate(names)
            )
        )
    return files
