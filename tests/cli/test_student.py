"""`check`, `show` and `init`, through the command."""

import json
import os
import subprocess
import sys

import pytest
from click.testing import CliRunner
from rich.cells import cell_len

from grader.cli.commands import grader
from grader.sandbox.host.session import Session
from grader.sandbox.wire import NoVerdict
from tests.support import (
    EXAMPLES,
    FIT,
    HOMEWORK,
    HW04,
    PENALIZED,
    RIGHT_EXAMPLES,
    ROOT,
    command,
    copy_of_course,
    edited,
    write,
)


def test_a_right_submission_is_green_with_written_points_pending(tmp_path):
    report = command("check", RIGHT_EXAMPLES[0], "--json", tmp_path / "result.json")
    assert "54 / 54  + 12 written" in report  # it has the written parts of hw02, hw03 and hw08
    assert "14 / 14  + 3 written" in report
    result = json.loads((tmp_path / "result.json").read_bytes())
    assert (result["format"], result["student"]) == (1, RIGHT_EXAMPLES[0].name)
    assert [item["id"] for item in result["assignments"]] == HOMEWORK


def test_a_failure_shows_call_values_cause_and_hint_once(tmp_path):
    write(tmp_path, {"HW4.py": PENALIZED})
    report = command("check", tmp_path, "--json", tmp_path / "result.json", code=1)
    for words in ("fit_ridge(X, y, 3)", "[1.61842, -0.609649]", "graded HW4.py", "Hint:"):
        assert words in report
    assert report.count("The intercept is penalised") == 1
    hw04 = json.loads((tmp_path / "result.json").read_bytes())["assignments"][3]
    assert (hw04["earned"], hw04["possible"], hw04["pending"]) == (5, 8, 2)
    expected = {"id": "fit", "function": "fit_ridge", "status": "failed", "earned": 0}
    assert hw04["checks"][0].items() >= expected.items()
    assert hw04["checks"][0]["mistakes"] == ["penalized-intercept"]


def test_not_started_fails_only_when_named_or_when_nothing_is_started(tmp_path):
    command("init", tmp_path)
    assert "Nothing is started" in command("check", tmp_path, code=1)
    write(tmp_path, {"hw04.py": HW04})
    assert command("check", tmp_path).count("not started") == 9
    assert "Not started" in command("check", tmp_path, "--only", "hw04,hw05", code=1)


def test_one_file_is_graded_alone_but_may_import_its_neighbours(tmp_path):
    helper = "def helper(alpha, scale): return alpha * scale**2"
    write(tmp_path, {"hw04.py": PENALIZED, "tools.py": helper})
    write(tmp_path, {"hw05.py": "import hw04\nfrom tools import helper as rescaled_alpha"})
    report = command("check", tmp_path / "hw05.py", code=1)
    assert "2 / 8" in report
    assert "is penalised" not in report
    assert "not started" not in report


def test_checking_from_inside_the_work_is_safe_and_writes_nothing(tmp_path):
    files = {"hw04.py": f"{HW04}\nopen('out.txt', 'w')", "random.py": "1 / 0", "numpy.py": "1 / 0"}
    command("check", ".", cwd=write(tmp_path, files))
    assert {path.name for path in tmp_path.iterdir()} == set(files)


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (["check", "nowhere"], "nowhere does not exist"),
        (["check", "nowhere", "--lang", "zh"], "nowhere 不存在"),
        (["check", "empty"], "has no .py file"),
        (["check", "work", "--only", "hw99"], "no assignment 'hw99'"),
        (["check", "work", "--timeout", "0"], "--timeout takes"),
        (["check", "work", "--course", "empty"], "is not a course"),
        (["check", "work", "--json", "."], "--json takes a file's name"),
        (["check", "work", "--junit", "empty"], "--junit takes a file's name"),
        (["check", "--json", "work/hw04.py"], "--json would overwrite"),
        (["check", "work", "--junit", "empty/hw04.md"], "--junit would overwrite"),
        (["check", "hw99"], "no assignment 'hw99'"),
        (["check", "work", "empty"], "Give one folder or file"),
        (["pack", "--lang", "zh"], "缺少 '--id'。"),
        (["--lang", "zh", "check", "--wach"], "最接近的是 --watch"),
        (["progress", "work", "--tag", "hw04", "solo"], "no tag 'solo'"),
        (["show", "hw99"], "no assignment 'hw99'"),
        (["init", "work/hw04.py"], "Check the path"),
    ],
)
def test_bad_input_gets_one_line_and_exit_2(tmp_path, arguments, words):
    write(tmp_path, {"empty/hw04.md": "", "work/hw04.py": HW04})
    [line] = command(*arguments, cwd=tmp_path, code=2).splitlines()
    assert words in line
    assert (tmp_path / "work/hw04.py").read_text() == HW04


def test_several_ids_stand_for_a_path_unless_a_folder_of_that_name_holds_code(tmp_path):
    write(tmp_path, {"hw04.py": HW04, "hw04/plot.png": "", "hw05/hw04.py": FIT})
    assert "8 / 14" in command("check", "hw04", "HW3", cwd=tmp_path, code=1)
    assert "8 / 8" in command("check", "hw04", cwd=tmp_path)
    assert "3 / 8" in command("check", "hw05", cwd=tmp_path, code=1)


@pytest.mark.parametrize(
    ("file", "old", "new", "words"),
    [
        ("assignments/hw04/spec.yaml", "draw: regressions", "drew: regressions", "spec.yaml:"),
        ("assignments/hw04/spec.yaml", "draw: regressions", "draw: other", "names `other`"),
        ("assignments/hw04/checks.py", "y.mean()", "y.maen()", "checks.py:"),
        ("reference/hw04.py", "np.argmin(", "np.argnim(", "hw04.py:"),
    ],
)
def test_a_fault_of_the_course_is_never_charged_to_the_student(tmp_path, file, old, new, words):
    course = copy_of_course(tmp_path / "course")
    write(course, {file: edited((course / file).read_text("utf-8"), old, new)})
    work = write(tmp_path / "work", {"hw04.py": HW04})
    assert words in command("check", work, "--course", course, code=2).splitlines()[0]


def test_a_students_text_stays_text(tmp_path):
    source = (
        r"def fit_ridge(*args): print('[red]x[/] \x1b[2J :smile:'); raise ValueError('\x1b]0;t')"
    )
    report = command("check", write(tmp_path, {"hw04.py": source}), code=1)
    assert r"[red]x[/] \x1b[2J :smile:" in report
    assert "\x1b" not in report


@pytest.mark.parametrize(
    ("encoding", "language"), [("utf-8", "zh"), ("utf-8", "en"), ("gbk", "zh"), ("cp1252", "en")]
)
def test_a_narrow_legacy_console_gets_a_readable_report(encoding, language):
    env = {"PYTHONIOENCODING": encoding, "COLUMNS": "60", "NO_COLOR": "1"}
    for only in ([], ["--only", "hw04"]):
        work = EXAMPLES / "20260004-intercept"
        report = command("check", work, "--lang", language, *only, env=env, code=1)
        assert max(map(cell_len, report.splitlines())) <= 60
        assert ("截距" if language == "zh" else "intercept") in report
        assert "??" not in report


def test_the_locale_chooses_chinese_and_columns_line_up():
    report = command("check", RIGHT_EXAMPLES[0], env={"LC_ALL": "zh_CN.UTF-8"})
    rows = [line for line in report.splitlines() if " / " in line]
    assert "必做" in report
    assert len(rows) == 12
    assert len({cell_len(row.partition(" / ")[0]) for row in rows}) == 1


@pytest.mark.parametrize(
    ("id", "title"), [("hw01", "noise floor"), ("hw04", "MSE by alpha"), ("hw10", "Risk by alpha")]
)
def test_one_assignment_is_plotted(id, title):
    assert title in command("check", RIGHT_EXAMPLES[0], "--only", id)


def test_a_plot_has_the_students_own_values(grade):
    [plot] = grade(edited(HW04, "train_mse=err(tr)", "train_mse=7 * alphas")).plots
    assert plot.curves[0][1] == pytest.approx([7 * alpha for alpha in plot.x])


def test_init_never_writes_over_work(tmp_path):
    command("init", write(tmp_path, {"hw04.py": FIT}), "--lang", "zh")
    for pattern in ("*.py", "*.md"):
        assert sorted(path.stem for path in tmp_path.glob(pattern)) == HOMEWORK
    assert (tmp_path / "hw04.py").read_text() == FIT
    assert "返回" in (tmp_path / "hw05.py").read_text("utf-8")


def test_init_writes_no_blank_beside_work_unless_it_is_asked_for(tmp_path, monkeypatch):
    def new_files(*arguments):
        before = {*tmp_path.rglob("*.*")}
        assert CliRunner().invoke(grader, ["init", *arguments]).exit_code == 0
        return {path.relative_to(tmp_path).as_posix() for path in {*tmp_path.rglob("*.*")} - before}

    monkeypatch.chdir(write(tmp_path, {"hw04.py": FIT, "hw04.md": ""}))
    assert new_files("--notebook") == {f"{id}.ipynb" for id in HOMEWORK if id != "hw04"}
    assert new_files(".") == set()
    assert new_files(".", "--only", "hw05") == {"hw05.py", "hw05.md"}
    assert new_files(".", "--only", "hw04", "--notebook") == {"hw04.ipynb"}
    assert new_files("lab1") == {"lab1/lab1.py"}


def test_the_total_counts_only_written_points_that_can_be_marked(tmp_path):
    hw03 = (RIGHT_EXAMPLES[0] / "hw03.py").read_bytes()
    write(tmp_path, {"hw03.py": hw03, "hw04.py": HW04, "hw04.md": "My five candidates are these."})
    report = command("check", tmp_path)
    assert "4 written: missing" in report
    assert "14 / 54  + 2 written" in report


def test_a_missing_written_part_is_told_and_never_fails_the_run(tmp_path):
    command("init", write(tmp_path, {"hw04.py": HW04}), "--only", "hw04")
    report = command("check", "hw04", cwd=tmp_path)
    assert "Written part missing" in report
    assert "Figure missing: hw04.png" in report


@pytest.mark.skipif(sys.platform == "win32", reason="no FIFO")
def test_reports_are_written_through_a_link_and_a_fifo(tmp_path):
    link, fifo = tmp_path / "link", tmp_path / "fifo"
    link.symlink_to(tmp_path / "real.json")
    os.mkfifo(fifo)
    with os.fdopen(os.open(fifo, os.O_RDONLY | os.O_NONBLOCK), "rb") as reader:
        command("check", write(tmp_path, {"hw04.py": HW04}), "--json", link, "--junit", fifo)
        assert reader.read().startswith(b"<?xml")
    assert link.is_symlink()
    assert json.loads((tmp_path / "real.json").read_bytes())["format"] == 1


def test_a_check_can_send_its_first_calls_before_numpy_is_loaded():
    program = "import sys, grader.cli.check; sys.exit('numpy' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", program], check=False).returncode == 0


@pytest.mark.parametrize("module", ["subprocess", "click", "numpy"])
def test_ctrl_c_during_any_import_gives_one_line(tmp_path, module):
    code = (
        "import sys\n"
        "def interrupt(event, args):\n"
        f"    if event == 'import' and args[0] == {module!r}: raise KeyboardInterrupt\n"
        "sys.addaudithook(interrupt)\n"
        "from grader.cli import main; main()"
    )
    arguments = [sys.executable, "-c", code, "check", write(tmp_path, {"hw04.py": HW04})]
    done = subprocess.run(arguments, cwd=ROOT, capture_output=True)
    assert (done.returncode, done.stderr.count(b"\n")) == (2, 1), done.stderr


def test_a_failure_of_the_machine_gives_no_score(tmp_path, monkeypatch):
    def fail(*_, **__):
        raise NoVerdict("The disk is full.", "磁盘已满。")

    monkeypatch.setattr(Session, "_start", fail)
    arguments = ["check", str(write(tmp_path, {"hw04.py": HW04})), "--json", str(tmp_path / "r")]
    env = {"GITHUB_ACTIONS": "true", "GITHUB_STEP_SUMMARY": None}
    done = CliRunner().invoke(grader, [*arguments, "--lang", "en"], env=env)
    assert done.exit_code == 2
    assert "::error title=grader::The disk is full." in done.output
    assert "/ 8" not in done.output
    assert not (tmp_path / "r").exists()


@pytest.mark.parametrize(("language", "heading"), [("en", "For teachers"), ("zh", "教师")])
def test_help_groups_the_commands_by_who_uses_them(language, heading):
    text = CliRunner().invoke(grader, ["--help", "--lang", language]).output
    assert text.index("pack") < text.index("batch") < text.index(heading) < text.index("verify")


def test_show_lists_the_set_and_prints_a_statement():
    overview = command("show")
    assert all(id in overview for id in HOMEWORK)
    assert "验证" in command("show", "hw4", "--lang", "zh")


def test_watch_checks_again_after_a_save(tmp_path):
    write(tmp_path, {"hw04.py": FIT})
    arguments = [sys.executable, "-u", "-m", "grader", "check", tmp_path, "--watch", "--lang", "en"]
    env = os.environ | {"PYTHONIOENCODING": "utf-8"}
    with subprocess.Popen(arguments, cwd=ROOT, env=env, stdout=subprocess.PIPE) as watcher:
        try:
            lines = (line.decode() for line in watcher.stdout)
            assert "3 / 8" in next(line for line in lines if "hw04" in line)
            next(line for line in lines if "Watching" in line)
            write(tmp_path, {"hw04.py": HW04})
            assert any("8 / 8" in line for line in lines)
        finally:
            watcher.kill()
