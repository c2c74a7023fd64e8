import json
import random

import pytest

from grader.gradebook.code_shapes import fingerprints
from grader.gradebook.similarity import matching_lines, similar_pairs
from tests.support import ROOT, write_tree
from tests.term.office import Office, zipped

ORIGINAL = """
def spread(rows, floor):
    total = 0
    count = len(rows)
    for row in rows:
        total += max(row) * 2 - min(row[1:])
    middle = sorted(total / (n + 1) for n in range(count))[count // 2]
    if middle < floor or not rows[-1]:
        raise ValueError("too flat")
    return {"middle": round(middle, 3), "ratio": abs(middle) ** 0.5 / floor}
"""
DISGUISED = '''
%matplotlib inline
def spread(data, low):
    """My own work."""
    size = len(data)  # how many
    s = 0
    print(size)
    for line in data:
        s += (2 * max(line)) - min(line[1:])
    m = sorted(s / (1 + i) for i in range(size))[size // 2]
    if m < low or not data[-1]:
        raise ValueError('too flat')
    return {'middle': round(m, 3),
            'ratio': abs(m) ** 0.5 / low}
'''


def strangers(count, seed=0):
    rng = random.Random(seed)

    def line():
        return f"    x = x.{rng.choice('abcdef')}({rng.randrange(9)}) - x[{rng.randrange(9)}]\n"

    return {f"s{n}": "def f(x):\n" + "".join(line() for _ in range(12)) for n in range(count)}


def listed(code, starters=(), groups=()):
    return [pair.students for pair in similar_pairs(code, starters, groups)]


def test_names_order_comments_layout_and_magics_change_no_fingerprint():
    assert fingerprints(DISGUISED).keys() == fingerprints(ORIGINAL).keys()
    assert fingerprints(ORIGINAL.replace("* 2", "/ 2")).keys() != fingerprints(ORIGINAL).keys()


@pytest.mark.parametrize("others", [0, 6, 60])
def test_a_disguised_copy_stands_out_and_strangers_do_not(others):
    code = strangers(others, seed=others)
    assert listed(code | {"a": ORIGINAL}) == []
    assert listed(code | {"a": ORIGINAL, "b": DISGUISED}) == [("a", "b")]


def test_the_starter_short_code_and_what_many_share_say_nothing():
    code = strangers(30)
    assert listed(code | {"a": ORIGINAL, "b": DISGUISED}, starters=[ORIGINAL]) == []
    assert listed(code | dict.fromkeys("ab", "def f(x, n):\n    return x / n\n")) == []
    assert listed(code | dict.fromkeys("abcdefghijklmno", ORIGINAL)) == []


def test_a_rare_wrong_answer_adds_weight_but_is_no_match_by_itself():
    code = strangers(20) | {"a": ORIGINAL, "b": DISGUISED}
    [plain], [wrong] = (similar_pairs(code, (), groups) for groups in ([], [["a", "b"]]))
    assert wrong.same_wrong_answer and wrong.score > plain.score
    assert listed(code, groups=[["s1", "s2"]]) == [("a", "b")]


def test_only_the_lines_that_match_are_marked():
    changed = ORIGINAL.replace("raise ValueError", "return print")
    assert matching_lines(ORIGINAL, changed, ()) == ({3, 4, 5, 6, 7, 8, 10},) * 2


@pytest.mark.parametrize("text", ["", "\0", "def f(:\n" * 50, "x = " + "-" * 9000 + "1", "x\n  y"])
def test_code_that_does_not_parse_is_no_error(text):
    assert listed({"a": text, "b": text}) == []


def test_the_command_lists_a_copy_but_not_a_group_and_changes_nothing(tmp_path):
    lists, svd, slip = (
        next(ROOT.glob(f"submissions_example/2026000{n}-*/hw04.py")).read_text("utf-8")
        for n in (1, 3, 4)
    )
    notebook = json.dumps({"cells": [{"cell_type": "code", "source": slip.replace("theta", "p")}]})
    pair = "20260004-丁_20260005-戊.zip"
    work = {
        "20260001-甲/hw04.py": slip,
        "20260002-乙/作业4.ipynb": notebook,
        "20260003-丙/hw04.py": svd,
        pair: zipped({"hw04.py": lists}),
    }
    roster = "学号,姓名\n" + "".join(f"2026000{n},{it}\n" for n, it in enumerate("甲乙丙丁戊", 1))
    write_tree(tmp_path, {"roster.csv": roster})
    office, download = Office(tmp_path), write_tree(tmp_path / "download", work)
    options = "--only", "hw04", "--roster", tmp_path / "roster.csv", "--unconfined"
    office.run("batch", download, "--out", office.folder, *options)
    office.on_class("decide", "assign", pair, "20260004", "20260005", "--unconfined")
    before = office.gradebook()
    office.on_class("similar", "--json", tmp_path / "pairs.json")
    [found] = json.loads((tmp_path / "pairs.json").read_bytes())["pairs"]
    assert (found["students"], found["assignment"]) == (["20260001", "20260002"], "hw04")
    assert office.gradebook() == before
