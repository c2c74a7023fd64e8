"""What exercises from other courses ask of a spec, and the slips made in porting them."""

import re

import pytest

from grader.course.load import load_course
from grader.text import UserError
from tests.staff.verifying import flaws_of, verified
from tests.support import command, write

POWER = "def f(x, power=2, shift=0):\n    return x**power + shift\n"
PLAIN = "{with: {x: 3}, expect: 9}, {with: {x: 5}}"


def ported(folder, cases=PLAIN, reference=POWER, *, spec="", draw=None, student=None, more=()):
    check = f"function: f, points: 1, cases: [{cases}]" + ", draw: more" * bool(draw)
    files = {
        "assignments/course.yaml": "title: {en: A}\npackages: [numpy, pandas]",
        "assignments/one/spec.yaml": f"title: {{en: B}}\n{spec}\nchecks: [{{{check}}}]",
        "assignments/one/statement.en.md": "Do it.",
        "reference/one.py": reference,
        "reference/draws/one.py": f"def more(rng):\n    return {draw}\n",
    }
    if student:
        files["submissions_example/1/one.py"] = student[0]
        files["submissions_example/1/verdict.yaml"] = f"one: {{earned: {student[1]}}}"
    return load_course(write(folder, files | dict(more)))


IGNORES_POWER = POWER.replace("x**power", "x**2")
CUBE = PLAIN + ", {with: {x: 2, power: 3}, expect: 8}"


@pytest.mark.parametrize(
    "options",
    [
        {"cases": CUBE, "student": (IGNORES_POWER, 0)},
        {"cases": CUBE, "student": (POWER.replace("power=2", "power=1"), 0)},
        {"cases": CUBE, "student": ("def f(x, *, power=2):\n    return x**power", 1)},
        {"draw": "[{'x': rng.uniform(2, 3), 'power': 3}]", "student": (IGNORES_POWER, 0)},
        {
            "spec": "inputs: {cube: {x: 2, power: 3}}",
            "cases": PLAIN + ", {inputs: cube, expect: 8}",
            "student": (IGNORES_POWER, 0),
        },
    ],
)
def test_a_parameter_with_a_default_is_passed_just_where_it_is_given(tmp_path, launcher, options):
    assert flaws_of(ported(tmp_path, **options), launcher) == ""


def test_a_gap_among_the_arguments_is_refused(tmp_path, launcher):
    with pytest.raises(UserError, match="gives no `power`, and the call passes x, power, shift"):
        ported(tmp_path / "case", "{with: {x: 2, shift: 1}}")
    course = ported(tmp_path / "draw", draw="[{'x': 2, 'shift': 1}]")
    assert "the keys ['x', 'power', 'shift']" in flaws_of(course, launcher)


def test_a_starter_must_take_every_call(tmp_path, launcher):
    starter = {"assignments/one/starter.en.py": "def f(x):\n    raise NotImplementedError"}
    assert flaws_of(ported(tmp_path / "plain", more=starter), launcher) == ""
    flaws = flaws_of(ported(tmp_path / "cube", CUBE, more=starter), launcher)
    assert "lacks def f(x, power=..., shift=...)" in flaws


@pytest.mark.parametrize(("rule", "earned"), [("false", 0), ("true", 1)])
def test_changing_an_argument_can_be_allowed(tmp_path, launcher, rule, earned):
    course = ported(
        tmp_path,
        "{with: {x: [3, 9, 4]}}, {with: {x: [8, 2]}}",
        "def f(x):\n    return max(x)",
        spec=f"functions: {{f: {{may_change_arguments: {rule}}}}}",
        student=("def f(x):\n    x.sort()\n    return x[-1]", earned),
    )
    assert flaws_of(course, launcher) == ""


@pytest.mark.parametrize(
    ("unordered", "expect", "is_right"),
    [
        ("true", "{pay: [7, 5], name: [c, b]}", True),
        ("true", "{name: [c, b]}", True),
        ("true", "{pay: [5, 7], name: [c, b]}", False),
        ("true", "{name: [c]}", False),
        ("true", "{nmae: [c, b]}", False),
        ("false", "{name: [c, b]}", False),
    ],
)
def test_an_unordered_table_is_pinned_in_any_order(tmp_path, launcher, unordered, expect, is_right):
    course = ported(
        tmp_path,
        f"{{with: {{x: {{name: [a, b, c], pay: [1, 5, 7]}}}}, expect: {expect}}}, "
        "{with: {x: {name: [d], pay: [9]}}}",
        "def f(x):\n    return x[x.pay > 2]",
        spec=f"tables: [x]\nfunctions: {{f: {{unordered: {unordered}}}}}",
    )
    flaws = flaws_of(course, launcher)
    assert flaws == "" if is_right else "case 1 expects" in flaws


@pytest.mark.parametrize(
    ("answer", "spec", "expect", "is_right"),
    [
        ("x.shift()", "", "{pay: [null, 1], name: [null, a]}", True),
        ("x.shift()", "", "{pay: [.nan, 1]}", True),
        ("x.shift()", "unordered: true", "{pay: [1, null], name: [a, null]}", True),
        ("x.shift().pay", "", "[null, 1]", True),
        ("x.shift()", "", "[[null, null], [a, 1]]", True),
        ("x.shift().iloc[0].fillna({'pay': x.pay[0]})", "", "{name: null, pay: 1}", True),
        ("{'late': x.shift()}", "", "{late: {pay: [null, 1]}}", True),
        ("x.pay.map(lambda pay: [pay, None])", "", "[[1, null], [5, null]]", True),
        ("x.shift()", "", "{pay: [null, null]}", False),
        ("x.shift().pay.tolist()", "", "[null, 1]", False),  # outside a table, None is not NaN
    ],
)
def test_null_pins_a_missing_cell(tmp_path, launcher, answer, spec, expect, is_right):
    course = ported(
        tmp_path,
        f"{{with: {{x: {{name: [a, b], pay: [1, 5]}}}}, expect: {expect}}}, "
        "{with: {x: {name: [c, d], pay: [9, 2]}}}",
        f"def f(x):\n    return {answer}",
        spec=f"tables: [x]\nfunctions: {{f: {{{spec}}}}}",
    )
    flaws = flaws_of(course, launcher)
    assert flaws == "" if is_right else "case 1 expects" in flaws


def test_a_data_file_that_would_arrive_as_its_name_is_refused(tmp_path):
    with pytest.raises(UserError, match="only if `x` is listed under `tables` or `arrays`"):
        ported(tmp_path, "{with: {x: pay.csv}}", more={"assignments/one/pay.csv": "pay\n1\n"})
    assert ported(tmp_path, "{with: {x: just-a-name.csv}}")


def test_a_draw_that_ignores_the_seed_is_listed(tmp_path, launcher):
    assert verified(ported(tmp_path, draw="[{'x': 7}]"), launcher).undrawn == ["one f"]


@pytest.mark.parametrize(("bad", "words"), [("None", "TypeError"), ("float('nan')", "gives NaN")])
def test_a_draw_that_breaks_the_reference_on_a_later_seed_is_found(tmp_path, launcher, bad, words):
    seed = "rng.bit_generator.seed_seq.entropy[0]"
    course = ported(tmp_path, draw=f"[{{'x': {bad} if {seed} == 6 else rng.random()}}]")
    assert re.search(f"with --seed 6: .*{words}", flaws_of(course, launcher))


def test_a_misspelt_placeholder_is_named_but_not_braces_in_maths_or_code(tmp_path, launcher):
    statement = (
        "{{automatic}} for $x^{{n}}$ and `f'{{x}}'`.\n"
        "```\n{{block}}\n```\n$$\n\\frac{{a}}{2}\n$$\n\n    {{indented}}\n\n"
        "Worth {{points}}, or {{ total }}.\n"
    )
    course = ported(tmp_path, more={"assignments/one/statement.en.md": statement})
    found = re.findall(r":(\d+): nothing fills in (.*?);", flaws_of(course, launcher))
    assert found == [("11", "{{points}}"), ("11", "{{ total }}")]


DRIVEN = "functions: {f: {driver: use}}"
DRIVER = "import numpy as np\n\ndef use(work, x):\n    return work.f(np.abs(x))\n"


def test_a_driver_with_no_return_is_not_told_to_get_a_driver(tmp_path, launcher):
    drivers = {"assignments/one/drivers.py": DRIVER.replace("return ", "")}
    flaws = flaws_of(ported(tmp_path, spec=DRIVEN, more=drivers), launcher)
    assert "the driver use returns nothing" in flaws


def test_a_pasted_driver_imports_each_module_once(tmp_path):
    files = {"assignments/one/drivers.py": DRIVER, "work/one.py": "def f(x):\n    return x"}
    ported(tmp_path, "{with: {x: [2, 3]}}", spec=f"arrays: [x]\n{DRIVEN}", more=files)
    report = command("check", tmp_path / "work", "--course", tmp_path, code=1)
    assert report.count("import numpy as np") == 1


def test_a_draw_of_tuples_is_refused(tmp_path, launcher):
    cases = "{with: {x: [[1, 2], [3, 4]]}}, {with: {x: [[5, 6], [7, 8], [9, 9]]}}"
    course = ported(tmp_path, cases, "def f(x):\n    return len(x)", draw="[{'x': [(1, 2)]}]")
    assert "has tuples or sets in `x`" in flaws_of(course, launcher)


def test_a_large_integer_can_be_given_and_expected(tmp_path, launcher):
    cases = f"{PLAIN}, {{with: {{x: {10**20}}}, expect: {10**40}}}"
    student = POWER.replace("x**power", "float(x)**power"), 0
    assert flaws_of(ported(tmp_path, cases, student=student), launcher) == ""


@pytest.mark.parametrize(("imports", "earned"), [("", 0), ("import numpy\n", 1)])
def test_a_column_passes_for_a_list_only_where_there_are_arrays(
    tmp_path, launcher, imports, earned
):
    reference = f"{imports}def f(x):\n    return [x, x + 1]"
    student = "def f(x):\n    return [[x], [x + 1]]", earned
    course = ported(tmp_path, "{with: {x: 1}}, {with: {x: 5}}", reference, student=student)
    assert flaws_of(course, launcher) == ""
