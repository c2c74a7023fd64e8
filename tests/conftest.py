import functools

import pytest
from hypothesis import settings

from grader.course.compile import CompiledKey
from grader.course.load import load_course
from grader.judge.grade import Grader
from grader.report.record import with_messages
from grader.results import Result
from grader.sandbox.host.launcher import Launcher

pytest.register_assert_rewrite("tests.support")
settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=60)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def course():
    return load_course()


@pytest.fixture(scope="session")
def launcher():
    with Launcher() as launcher:
        yield launcher


@pytest.fixture(scope="session")
def grade_all(course, launcher):
    """Grades a file's text, or several files by name, through the real sandbox."""
    key = functools.cache(CompiledKey)

    def grade(files, only, *, seed=0, timeout=5, hidden=False, launcher=launcher):
        files = files if isinstance(files, dict) else {f"{only[0]}.py": files}
        files = {name: f.encode() if isinstance(f, str) else f for name, f in files.items()}
        graded = Grader(course, key(seed), launcher, timeout, hidden).grade(
            files, course.select(only)
        )
        return with_messages(Result(student="", assignments=graded), "en").assignments

    return grade


@pytest.fixture(scope="session")
def grade(grade_all):
    return lambda files, id="hw04", **options: grade_all(files, [id], **options)[0]
