import subprocess
import sys

from tests.support import FIT, PENALIZED, ROOT, SELECT, command, edited, write


def pytest(folder, *arguments, code):
    env = {"PYTEST_DISABLE_PLUGIN_AUTOLOAD": "1"}
    arguments = "-p", "grader.pytest_plugin", "-v", *arguments
    return command(*arguments, module="pytest", cwd=folder, env=env, code=code)


def test_each_check_is_a_test_with_the_same_message(tmp_path):
    leaky = FIT + edited(SELECT, "argmin(err(va))", "argmin(err(tr))")
    write(tmp_path, {"hw04.py": leaky, "test_other.py": "def test_other(): 1 / 0"})
    log = pytest(tmp_path, "--grade", ".", code=1)
    assert "hw04.py::hw04-fit PASSED" in log
    assert "1 failed, 2 passed, " in log
    assert "alpha is chosen by the training error" in log
    assert "1 passed in" in pytest(tmp_path, "--grade", ".", "hw04.py::hw04-fit", code=0)


def test_follow_through_passes_and_is_told_with_the_file_that_counted(tmp_path):
    log = pytest(write(tmp_path, {"HW4.py": PENALIZED}), "--grade", ".", code=1)
    assert "1 failed, 2 passed, " in log
    assert "Follow-through" in log
    assert "graded HW4.py" in log


def test_a_bad_path_is_a_usage_error(tmp_path):
    assert "does not exist" in pytest(tmp_path, "--grade", "nowhere", code=4)


def test_other_runs_load_nothing_more():
    code = (
        "import sys, pytest; before = {*sys.modules}; import grader.pytest_plugin; "
        "print(sorted({*sys.modules} - before))"
    )
    loaded = subprocess.check_output([sys.executable, "-c", code], cwd=ROOT, text=True)
    assert loaded.strip() == "['grader', 'grader.pytest_plugin']"
