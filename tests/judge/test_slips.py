"""A slip that no edit mends is searched for once, and hides no other."""

from grader.judge.run import Run
from tests.support import EXAMPLES, edited

WORK = {path.name: path.read_text("utf-8") for path in (EXAMPLES / "20260003-svd").glob("*.py")}
HELPERS = edited(WORK["helpers.py"], "level - self.offset", "level / 3 + 1 - self.offset")


def test_a_helper_past_mending_is_searched_in_one_assignment(grade_all, monkeypatch):
    searched, call = set(), Run.call

    def noting(run, function, args, **options):
        if options.get("inspect"):
            searched.add(run.assignment.id)
        return call(run, function, args, **options)

    monkeypatch.setattr(Run, "call", noting)
    hw03 = edited(WORK["hw03.py"], "return float(alpha) * n", "return -float(alpha) * n")
    files = WORK | {"helpers.py": HELPERS, "hw03.py": hw03}
    _, own_slip, shared = grade_all(files, ["hw02", "hw03", "hw04"])
    assert searched == {"hw02", "hw03"}
    assert any("With that one thing changed" in (check.message or "") for check in own_slip.checks)
    assert shared.earned == 0
