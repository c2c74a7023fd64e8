import pytest

from tests.marking.sample_class import graded


@pytest.fixture(scope="session")
def original(tmp_path_factory):
    return graded(tmp_path_factory.mktemp("sample"))


@pytest.fixture
def sample(original, tmp_path):
    return original.copy(tmp_path / "sample")
