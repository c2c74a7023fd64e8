import pytest

from tests.pages.sample_class import ADDS_TWO, HW01, SQUARE, SampleClass

_classes = {}  # tests/review imports these fixtures, and shares what they have built


@pytest.fixture(scope="session")
def original(tmp_path_factory):
    if "original" not in _classes:
        sample = SampleClass.graded(tmp_path_factory.mktemp("original"))
        _classes["original"] = sample
    return _classes["original"]


@pytest.fixture(scope="session")
def eventful_original(original, tmp_path_factory):
    """Bo revised a marked answer, and a hand-in has Ada's number with Cy's name."""
    if "eventful" not in _classes:
        sample = original.copy(tmp_path_factory.mktemp("eventful") / "sample")
        sample.mark("0002", 1, "Check with $x^2$.", lines=[1, 0])
        revised = {"0002/answers.md": "# hw01\nI meant times two.\n# hw02\nTwice."}
        revised["0002/hw01.py"] = ADDS_TWO + SQUARE
        sample.batch(revised | {"0001-Cy Sample/hw01.py": HW01}, only="hw01")
        _classes["eventful"] = sample
    return _classes["eventful"]


@pytest.fixture
def sample(original, tmp_path):
    return original.copy(tmp_path / "sample")


@pytest.fixture
def eventful(eventful_original, tmp_path):
    return eventful_original.copy(tmp_path / "eventful")
