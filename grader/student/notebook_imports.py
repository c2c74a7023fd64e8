"""Lets a notebook import last week's: `from hw04 import …` finds `hw04.ipynb`, as in grading."""

from __future__ import annotations

from importlib.machinery import ModuleSpec
from importlib.util import spec_from_loader
from pathlib import Path
from types import ModuleType


class NotebookImporter:
    """It is asked about every import, so it looks no further unless such a notebook exists."""

    def find_spec(self, name: str, path: object, target: object = None) -> ModuleSpec | None:
        file = f"{name}.ipynb"
        if path is not None or not Path(file).is_file() or not _holds_the_work(name):
            return None
        return spec_from_loader(name, self, origin=file)  # type: ignore[arg-type]

    def create_module(self, spec: ModuleSpec) -> ModuleType:
        from grader.course.load import load_course
        from grader.student.in_process import load_saved
        from grader.submission.code import SubmittedCode
        from grader.submission.locate import read_submission

        course, file = load_course(), f"{spec.name}.ipynb"
        files, _ = read_submission(Path(file), course)
        return load_saved(course, SubmittedCode(files, course), Path(), file)

    def exec_module(self, module: ModuleType) -> None:
        """It ran when it was made. Its idle `check` must not replace the importer's real one."""
        from grader.sandbox.guest.stand_ins import INERT

        names = [name for name, value in vars(module).items() if value is not INERT]
        vars(module).setdefault("__all__", [name for name in names if not name.startswith("_")])


def _holds_the_work(name: str) -> bool:
    """Whether `name` is an assignment, with no work in a script of that name, which would win."""
    from grader.course.load import bundled_root, load_course

    if not (bundled_root() / "assignments" / name).is_dir():
        return False
    from grader.student.starters import holds_work

    course = load_course()
    return not holds_work(Path(f"{name}.py"), course.assignments[name], course)
