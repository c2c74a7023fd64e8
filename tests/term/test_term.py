"""Whole terms. `TERMS=200 pytest tests/term` plays more of them."""

import os
import time

import pytest

from tests.pages.agreement import check_pages
from tests.term.story import Term

FIRST = int(os.environ.get("FIRST_TERM", 0))
SEEDS = range(FIRST, FIRST + int(os.environ.get("TERMS", 4)))


@pytest.fixture(autouse=True)
def away_from_campus(monkeypatch):
    """The class is in New York, and the TA's computer is not."""
    with monkeypatch.context() as patch:
        patch.setenv("TZ", "Asia/Shanghai")
        getattr(time, "tzset", str)()
        yield
    getattr(time, "tzset", str)()


@pytest.mark.parametrize("seed", SEEDS)
def test_every_cell_is_right_or_in_question_and_answers_make_all_right(tmp_path, seed):
    Term(tmp_path, seed, only=seed % 2 == 0, check_pages=check_pages).play()


@pytest.mark.parametrize("seed", SEEDS[: max(2, len(SEEDS) // 10)])
def test_a_term_with_no_accidents_raises_no_question(tmp_path, seed):
    Term(tmp_path, seed, only=seed % 2 == 0, calm=True).play()
