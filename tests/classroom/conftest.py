from collections.abc import Callable
from pathlib import Path

import pytest

from grader.course.load import load_course
from grader.course.model import Course
from tests.classroom.small_course import Tree, grader, write_course, write_tree, zipped


@pytest.fixture(scope="session")
def small_course(tmp_path_factory: pytest.TempPathFactory) -> Course:
    return load_course(write_course(tmp_path_factory.mktemp("course")))


@pytest.fixture
def out(tmp_path: Path) -> Path:
    return tmp_path / "out"


@pytest.fixture
def batch(tmp_path: Path, out: Path, small_course: Course) -> Callable[..., str]:
    """Grades a zip of these files into `out`."""

    def run(files: Tree, *options: object, code: int = 0) -> str:
        source = write_tree(tmp_path, {"download.zip": zipped(files)}) / "download.zip"
        course = small_course.root
        return grader("batch", source, "--out", out, "--course", course, *options, code=code)

    return run
