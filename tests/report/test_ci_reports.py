import re

from junitparser import Error, Failure, JUnitXml, Skipped

from grader.report.github import github_report
from grader.report.self_check import SelfCheck
from grader.results import Result
from tests.support import FIT, PENALIZED, command, write

SHOUTING = r"""
def select_alpha(*args):
    print("::error::mine\n##[error]mine")
    raise ValueError("50% ::add-mask::x \x00 <img src=x> ]]>")
"""


def test_junit_is_read_back_by_a_real_parser(tmp_path):
    write(tmp_path, {"hw04.py": FIT + SHOUTING, "hw03.py": "def mean_loss_alpha(lam, n): return 1"})
    command("check", tmp_path, "--junit", tmp_path / "out/checks.xml", "--lang", "zh", code=1)
    suites = JUnitXml.fromfile(str(tmp_path / "out/checks.xml"))
    cases = {f"{case.classname}.{case.name}": case for suite in suites for case in suite}
    assert len(cases) == suites.tests
    assert all(name.isascii() for name in cases)
    assert (suites.failures, suites.errors) == (3, 2)
    assert cases["hw04.fit"].is_passed
    kinds = [type(cases[name].result[0]) for name in ("hw03.to-mean", "hw04.errors", "hw01.rule")]
    assert kinds == [Failure, Error, Skipped]
    assert r"\x00 <img src=x> ]]>" in cases["hw04.errors"].result[0].message


def test_under_github_actions_only_our_commands_are_live(tmp_path):
    work = write(tmp_path / "a,b", {"hw04.py": FIT + SHOUTING})
    summary = tmp_path / "summary.md"
    env = {
        "GITHUB_ACTIONS": "true",
        "GITHUB_WORKSPACE": str(tmp_path),
        "GITHUB_STEP_SUMMARY": str(summary),
    }
    log = command("check", work, env=env, code=1)
    live = re.sub(r"::stop-commands::(\w{32})\n.*\n::\1::\n", "", log, flags=re.DOTALL)
    [annotation] = live.splitlines()
    assert annotation.startswith("::error file=a%2Cb/hw04.py,line=12,title=hw04 select_alpha::")
    assert "50%25 ::add-mask::x" in annotation
    assert "| hw04 | Choosing alpha | 3 / 8 | 2 |" in summary.read_text("utf-8")
    assert "<img" not in summary.read_text("utf-8")


def test_the_summary_tells_follow_through_and_the_file_that_counted(grade, tmp_path, monkeypatch):
    monkeypatch.setenv("GITHUB_STEP_SUMMARY", str(tmp_path / "summary.md"))
    results = [grade({"HW4.py": PENALIZED})]
    with github_report(SelfCheck(Result(student="", assignments=results), results), tmp_path, "en"):
        summary = (tmp_path / "summary.md").read_text("utf-8")
    assert "Follow-through" in summary
    assert "graded HW4.py" in summary
