"""Follow-through into tables, through a class's methods, and under two mistakes at once."""

import pytest

from tests.support import command, write

REFERENCE = """
import pandas as pd
def positive(xs):
    return [x for x in xs if x > 0]
def table(xs):
    return pd.Series(positive(xs)) * 2
class Purse:
    def __init__(self): self.coins = 0
    def put(self, coins): self.coins += coins
    def take(self, coins): self.coins -= coins
def pay(purse, coins):
    purse.take(coins)
"""
FILES = {
    "assignments/course.yaml": "title: {en: A}\npackages: [pandas]",
    "assignments/one/statement.en.md": "Do it.",
    "assignments/one/spec.yaml": """
title: {en: B}
functions: {purse: {driver: use}, pay: {driver: shop}}
checks:
  - {function: positive, points: 1, cases: &xs [{with: {xs: [3, 0, 5]}}, {with: {xs: [0, 7, 2]}}]}
  - {function: table, points: 2, cases: *xs}
  - {function: purse, points: 4, cases: &n [{with: {n: 3}}, {with: {n: 5}}]}
  - {function: pay, points: 8, cases: *n}
mistakes:
  zero: {says: {en: Zero is kept.}, hint: {en: Look.}}
  thrice: {says: {en: It is tripled.}, hint: {en: Look.}}
  adds: {says: {en: Taking adds.}, hint: {en: Look.}}
""",
    "assignments/one/drivers.py": """
def use(work, n):
    purse = work.Purse()
    purse.put(10)
    purse.take(n)
    return purse.coins
def shop(work, n):
    work.pay(purse := work.Purse(), n)
    return purse.coins
""",
    "reference/one.py": REFERENCE,
    "reference/mistakes/one.py": """
import pandas as pd
from grader.authoring import mistake
from reference import one
from reference.one import Purse, positive, table
@mistake("zero", replaces=positive)
def zero(xs): return [x for x in xs if x >= 0]
@mistake("thrice", replaces=table)
def thrice(xs): return pd.Series(one.positive(xs)) * 3
@mistake("adds", replaces=Purse.take)
def adds(self, coins): self.coins += coins
""",
}
KEEPS = {"(xs):\n    return [": "(xs, kept=[]):\n    kept += xs\n    return [", "in xs": "in kept"}


@pytest.mark.parametrize(
    ("edits", "earned", "says", "never"),
    [
        ({"x > 0": "x >= 0"}, 14, "Zero is kept.", "tripled"),
        ({"x > 0": "x >= 0", "* 2": "* 3"}, 12, "It is tripled.", "also breaks"),
        ({"-= coins": "+= coins"}, 11, "Taking adds.", "Zero"),
        ({"purse.take(coins)": "purse.put(coins * coins)"}, 7, "shop(work, 3)", "gives None"),
        (KEEPS, 12, "it gives another answer", "they share"),
    ],
)
def test_what_is_charged_and_said(tmp_path, edits, earned, says, never):
    code = REFERENCE
    for old, new in edits.items():
        code = code.replace(old, new)
    course, work = write(tmp_path / "course", FILES), write(tmp_path / "work", {"one.py": code})
    shown = " ".join(command("check", work, "--course", course, code=1).split())
    assert f" {earned} / 15" in shown
    assert says in shown
    assert never not in shown
