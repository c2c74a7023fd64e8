"""Mistakes on other subjects, which change an answer's length or kind and not just its numbers."""

import pytest

from tests.support import command, write

REFERENCE = """
def tokens(text):
    if not text:
        raise ValueError
    return text.lower().split()
def vocabulary(text):
    return sorted(set(tokens(text)))
def first_repeat(text):
    words = tokens(text)
    return next((word for at, word in enumerate(words) if word in words[:at]), None)
def degree(graph, node):
    return {node: len(graph[node]), "all": set(graph)}
"""
SPEC = """
title: {en: Words}
functions: {degree: {exact_keys: true}}
checks:
  - function: tokens
    points: 1
    cases:
      - {with: {text: The cat the}}
      - {with: {text: a b b}}
      - {with: {text: ""}, raises: ValueError}
  - {function: vocabulary, points: 2, cases: [{with: {text: The cat the}}, {with: {text: b a}}]}
  - {function: first_repeat, points: 4, cases: [{with: {text: The a the}}, {with: {text: a b b}}]}
  - function: degree
    points: 8
    cases:
      - {with: {graph: {2: [10], 10: []}, node: 2}, expect: {2: 1, all: [10, 2]}}
      - {with: {graph: {a: []}, node: a}}
mistakes:
  case: {says: {en: Capitals are kept.}, hint: {en: Lower them.}}
  short: {says: {en: The last word is lost.}, hint: {en: Count them.}}
  lax: {says: {en: No text is accepted.}, hint: {en: Raise.}}
"""
EDITS = {
    "case": (".lower()", ""),
    "short": (".split()", ".split()[:-1]"),
    "lax": ("raise ValueError", "pass"),
}


@pytest.fixture
def course(tmp_path):
    variants = "from grader.authoring import mistake\nimport reference.words as right\n"
    for id, edit in EDITS.items():
        code = REFERENCE.replace(*edit).partition("def vocabulary")[0].replace("tokens", id)
        variants += f"@mistake({id!r}, replaces=right.tokens){code}"
    files = {
        "assignments/course.yaml": "title: {en: A}",
        "assignments/words/spec.yaml": SPEC,
        "assignments/words/statement.en.md": "Do it.",
        "reference/words.py": REFERENCE,
        "reference/mistakes/words.py": variants,
    }
    return write(tmp_path / "course", files)


def report(course, code):
    work = write(course.parent / "work", {"words.py": code})
    return " ".join(command("check", work, "--course", course, code=1).split())


def test_the_course_verifies(course):
    assert "Verified." in command("verify", "--course", course)


@pytest.mark.parametrize(
    ("id", "says"), [("case", "Capitals are"), ("short", "The last word"), ("lax", "No text is")]
)
def test_a_mistake_that_changes_the_form_is_named_and_charged_once(course, id, says):
    shown = report(course, REFERENCE.replace(*EDITS[id]))
    assert "14 / 15" in shown
    assert says in shown


def test_another_wrong_form_is_neither_named_nor_carried(course):
    shown = report(course, REFERENCE.replace(".split()", ".split()[2:]"))
    assert "8 / 15" in shown
    assert "The last word" not in shown


def test_a_callers_own_slip_is_not_carried(course):
    code = REFERENCE.replace(*EDITS["case"]).replace("set(tokens(text))", "tokens(text) * 2")
    assert "12 / 15" in report(course, code)


def test_a_callers_own_mistake_is_not_carried_for_sharing_an_id(course):
    own = "def own(text):\n    return sorted(set(right.tokens(text)))[:-1]\n"
    with (course / "reference/mistakes/words.py").open("a") as variants:
        variants.write(f"@mistake('lax', replaces=right.vocabulary)\n{own}")
    code = REFERENCE.replace(*EDITS["lax"]).replace("set(tokens(text)))", "set(tokens(text)))[:-1]")
    assert "12 / 15" in report(course, code)


def test_nothing_is_said_of_what_was_not_compared(course):
    shown = report(course, REFERENCE.replace("sorted(set(tokens(text)))", "set(tokens(text))"))
    assert "is a set, which has no order" in shown
    code = REFERENCE.replace("return sorted(set(tokens(text)))", "yield from tokens(text)[:2]")
    shown = report(course, code)
    assert "13 / 15" in shown
    assert "gives None" not in shown
    assert "the rest is right" not in shown
