"""Follows docs/teachers.md to the letter."""

import csv
import re

from grader.course.load import load_course
from grader.sandbox.confinement import why_unavailable
from tests.staff.verifying import flaws_of
from tests.support import ROOT, command, edited, write

GUIDE = (ROOT / "docs/teachers.md").read_text("utf-8")
FIRST_HOUR = GUIDE.split("## The first hour")[1].split("## Beyond")[0]
STEP = re.compile(r"(?ms)^`(physics/[\w/.]+)` .*?^```\w+\n(.*?)^```|^grader ([^\n]*)")
CAUSE = "This is the momentum, not the energy."


def test_the_first_hour(tmp_path):
    said = []
    for file, content, line in STEP.findall(FIRST_HOUR):
        if file:
            write(tmp_path, {file: content})
            continue
        verb, *rest = line.split()
        rest += ["--unconfined"] * (verb == "batch" and bool(why_unavailable()))
        said.append(command(verb, *rest, cwd=tmp_path, code=int(verb == "check")))
    _, _, sample, mutated, shown, _, verified, report, _, _ = said

    assert "Verified. Assignments: 1." in sample
    assert "Caught by no check: 1." in mutated and "`abs(masses @" in mutated
    assert "Code: 3 points. You may import numpy." in shown
    starter = (tmp_path / "try-it/energy.py").read_text("utf-8")
    assert "def kinetic_energy(masses, speeds):\n    raise NotImplementedError" in starter
    assert "Pinned cases: 1. Mistake variants: 1. Examples: 1." in verified
    assert "0 / 3" in report and CAUSE in report
    gradebook = (tmp_path / "physics-class/gradebook.csv").read_text("utf-8-sig")
    [row] = csv.DictReader(gradebook.splitlines())
    assert (row["id"], row["energy"], row["written_pending"]) == ("1001", "0", "1")
    in_kit = {"cwd": tmp_path, "path": tmp_path / "physics-kit/.grader"}
    assert CAUSE in command("check", "physics/submissions_example/1001", code=1, **in_kit)


def test_the_simplest_assignment_takes_three_files_and_twenty_lines():
    first = [(file, text) for file, text, _ in STEP.findall(FIRST_HOUR) if file][:4]
    assert first[3][0].endswith("statement.en.md")
    assert sum(len(text.splitlines()) for _, text in first[:3]) <= 20


def test_the_excerpts_are_in_the_example_course():
    excerpts = re.findall(r"(?ms)^From \[[^\n]*\]\((\S+)\):\n\n```\w+\n(.*?)^```", GUIDE)
    assert len(excerpts) == 7
    for file, text in excerpts:
        assert text in (ROOT / "docs" / file).read_text("utf-8")


def test_the_open_function_verifies(tmp_path, launcher):
    section = GUIDE.split("### A function with many right answers")[1]
    spec, checks = re.findall(r"(?ms)^```\w+\n(.*?)^```", section)[:2]
    files = {
        "assignments/course.yaml": "title: {en: A}\npackages: [numpy]",
        "assignments/energy/spec.yaml": "title: {en: B}\n"
        + spec.replace("functions:\n", "functions:\n  kinetic_energy: {}\n"),
        "assignments/energy/checks.py": checks,
        "assignments/energy/statement.en.md": "Carts.",
        "reference/energy.py": "def kinetic_energy(masses, speeds):\n"
        "    return masses @ speeds**2 / 2\n"
        "def carts_with(energy):\n"
        "    return [1, 1], [energy**0.5] * 2\n",
    }
    assert flaws_of(load_course(write(tmp_path, files)), launcher) == ""


RECIPES = {
    "assignments/course.yaml": "title: {en: A}",
    "assignments/one/statement.en.md": "Seven small exercises.",
    "assignments/one/drivers.py": """\
import contextlib, io, itertools, pathlib, tempfile

def variable(work):
    return work.answer

def in_place(work, n):
    items = [n, 9, -n]
    work.order(items)
    return items

def generator(work, n):
    return list(itertools.islice(work.multiples(n), 3))

def keywords(work, n):
    return work.outside({1, n}, limits=(2, 4))

def printing(work, n):
    with contextlib.redirect_stdout(io.StringIO()) as text:
        work.stars(n)
    return text.getvalue()

def counting(work, n):
    calls, helper = [], work.helper
    work.helper = lambda x: calls.append(x) or helper(x)
    try:
        return work.total(n), len(calls)
    finally:
        work.helper = helper

def reading(work, n):
    with tempfile.TemporaryDirectory() as folder, contextlib.chdir(folder):
        pathlib.Path("data.csv").write_text("row;" * n)
        return work.size()
""",
    "reference/one.py": """\
import itertools
answer = 42
def order(items): items.sort()
def multiples(n): return itertools.count(n, n)
def outside(items, *, limits): return sum(x for x in items if not limits[0] <= x <= limits[1])
def stars(n): print("*" * n)
def helper(x): return x * x
def total(n): return sum(helper(x) for x in range(n))
def size(): return len(open("data.csv").read())
""",
}


def test_each_kind_of_driver_in_the_table_verifies_and_tells_right_from_wrong(tmp_path, launcher):
    names = re.findall(r"def (\w+)", RECIPES["assignments/one/drivers.py"])
    cases = ", cases: [{with: {n: 3}}, {with: {n: 5}}]"
    spec = "title: {en: B}\nfunctions:\n" + "".join(f"  {n}: {{driver: {n}}}\n" for n in names)
    spec += "checks:\n" + "".join(
        f"  - {{function: {name}, points: {2**at}{cases * bool(at)}}}\n"
        for at, name in enumerate(names)
    )
    wrong = edited(RECIPES["reference/one.py"], "helper(x) for", "x * x for")
    wrong = edited(wrong, "items.sort()", "return sorted(items)")
    files = RECIPES | {
        "assignments/one/spec.yaml": spec,
        "submissions_example/1/one.py": wrong,
        "submissions_example/1/verdict.yaml": f"one: {{earned: {127 - 32 - 2}}}",
    }
    assert flaws_of(load_course(write(tmp_path, files)), launcher) == ""
