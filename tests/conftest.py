import functools

import msgspec
import pytest
from hypothesis import settings

from grader.course.compile import CompiledKey
from grader.course.load import load_course
from grader.course.stored_key import StoredKey, encode_key, key_path
from grader.judge.grade import Grader
from grader.report.record import with_messages
from grader.results import Result
from grader.sandbox.host.launcher import Launcher

pytest.register_assert_rewrite("tests.support")
from tests.support import write  # noqa: E402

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
def grade_all(course, launcher, tmp_path_factory):
    """Grades a file's text, or several files by name, through the real sandbox."""
    key = functools.cache(CompiledKey)

    @functools.cache
    def kit_key():
        root = tmp_path_factory.mktemp("kit")
        stored = encode_key(key(0), course.select(["hw02", "hw03", "hw04", "hw05", "hw07"]))
        write(root, {key_path(root, 0): stored})
        return StoredKey(msgspec.structs.replace(course, root=root), 0)

    def grade(files, only, *, seed=0, timeout=5, hidden=False, launcher=launcher, kit=False):
        files = files if isinstance(files, dict) else {f"{only[0]}.py": files}
        files = {name: f.encode() if isinstance(f, str) else f for name, f in files.items()}
        graded = Grader(course, kit_key() if kit else key(seed), launcher, timeout, hidden).grade(
            files, course.select(only)
        )
        return with_messages(Result(student="", assignments=graded), "en").assignments

    return grade


@pytest.fixture(scope="session")
def grade(grade_all):
    return lambda files, id="hw04", **options: grade_all(files, [id], **options)[0]
