"""A reader's computer: the grader as they installed it, and a shell for each page."""

import functools
import os
import re
import shutil
import signal
import subprocess
import sys
import time
import urllib.request

from tests.support import ROOT

_NOT_IN_A_CLONE = shutil.ignore_patterns(".git", ".venv", ".*_cache", ".hypothesis", "__pycache__")
_RUNS_UNTIL_STOPPED = re.compile(r"grader (review |check .*--watch)")
_SECONDS = 1800


class Shell:
    """Runs one command at a time, and keeps the folder and the variables that each leaves."""

    def __init__(self, folder, venv):
        self.folder = folder
        folder.mkdir(exist_ok=True)
        self._state = folder.with_name(f"{folder.name}.state")
        self._output = folder.with_name(f"{folder.name}.output")
        self._state.write_text(f". '{venv}/bin/activate'")

    def run(self, command):
        """Its exit code, and all that it printed."""
        save = "{ declare -px; printf 'cd %q' \"$PWD\"; }"
        script = f'. "$0"\n{command}\ncode=$?\n{save} > "$0"\nexit $code'
        ours = {"LC_ALL": "C.UTF-8", "COLUMNS": "80", "BROWSER": "true", "GITHUB_ACTIONS": ""}
        with (
            self._output.open("wb") as output,
            subprocess.Popen(
                ["bash", "-c", script, self._state],
                cwd=self.folder,
                env=os.environ | ours,
                stdin=subprocess.PIPE,
                stdout=output,
                stderr=output,
                start_new_session=True,
            ) as process,
        ):
            try:
                if _RUNS_UNTIL_STOPPED.match(command):
                    self._use_and_stop(process)
                process.communicate(b"continue\n" * 99, _SECONDS)  # for a debugger
            finally:
                if process.poll() is None:
                    os.killpg(process.pid, signal.SIGKILL)
        return process.returncode, self._printed()

    def must(self, command):
        code, printed = self.run(command)
        if code:
            sys.exit(f"{command}\n{printed}")

    def _use_and_stop(self, process):
        deadline = time.monotonic() + _SECONDS
        while "Ctrl-C" not in self._printed() and time.monotonic() < deadline:
            if process.poll() is not None:
                return
            time.sleep(0.1)
        for address in re.findall(r"http://127\.0\.0\.1:\S+", self._printed()):
            urllib.request.build_opener(urllib.request.ProxyHandler({})).open(address).close()
        os.killpg(process.pid, signal.SIGINT)

    def _printed(self):
        return self._output.read_text("utf-8", "replace")


class Desk:
    def __init__(self, folder, source):
        self._folder = folder
        self.copy_repository(folder / "repository")
        shell = self.staff_shell("repository")
        if source == "wheel":
            shell.must("pip wheel --quiet --no-deps . && pip install --quiet ridge_grader-*.whl")
        else:
            commit = "git -c user.name=Test -c user.email=test@example.org commit -qm Test"
            shell.must(f"git init -q && git add . && {commit}")
            shell.must(f"pip install --quiet 'git+{shell.folder.as_uri()}'")
        shutil.rmtree(shell.folder)  # so that nothing installed can lean on it

    def copy_repository(self, folder):
        shutil.copytree(ROOT, folder, ignore=_NOT_IN_A_CLONE, dirs_exist_ok=True)

    def staff_shell(self, name):
        return Shell(self._folder / name, _venv(self._folder / "staff-venv"))

    def student_shell(self, name):
        """Its Python has nothing but what a kit installs."""
        return Shell(self._folder / name, _venv(self._folder / "student-venv"))


@functools.cache
def _venv(folder):
    subprocess.run([sys.executable, "-m", "venv", folder], check=True)
    return folder
