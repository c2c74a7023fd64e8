"""The key that a wheel carries grades as the one compiled from the reference does."""

import pytest
from msgspec.structs import replace

from grader.course.compile import CompiledKey
from grader.course.stored_key import StoredKey, answer_key, encode_key, key_path
from grader.judge.grade import Grader
from tests.support import EXAMPLES, write

IDS = ["hw02", "hw03", "hw04", "hw07"]
WORK = (EXAMPLES / "20260002-matrices" / "homework.py").read_text("utf-8")
FIT = "theta[1:], theta[0]"


@pytest.fixture(scope="module")
def installed(course, tmp_path_factory):
    root = tmp_path_factory.mktemp("wheel")
    key = encode_key(CompiledKey(0), course.select(IDS))
    write(root, {key_path(root, 0): key, "reference/hw04.py": ""})
    return replace(course, root=root)


def test_it_serves_its_own_seed_alone(installed):
    assert isinstance(answer_key(installed, 0), StoredKey)
    assert isinstance(answer_key(installed, 1), CompiledKey)


@pytest.mark.parametrize(
    "changes",
    [
        [],
        [(FIT, "theta[1:], 0")],
        [(FIT, "-theta[1:], theta[0]")],
        [(FIT, "theta[1:], 0"), ("argmin", "argmax")],
    ],
    ids=["right", "a known mistake", "an unknown slip", "a second mistake in a caller"],
)
def test_results_are_those_of_the_compiled_key(course, installed, launcher, changes):
    source = WORK
    for old, new in changes:
        assert old in source
        source = source.replace(old, new)
    files = {"homework.py": source.encode()}
    stored, compiled = (
        Grader(course, key, launcher, 5).grade(files, course.select(IDS))
        for key in (answer_key(installed, 0), CompiledKey(0))
    )
    assert stored == compiled
    assert all(item.earned == item.possible for item in stored) == (not changes)
