"""Holds a class folder's pages to its gradebook.csv and its result.json files.

Call `check_pages(folder)` after `grader feedback`, in either language. The record itself is asked
only what those files do not say: who handed in, which questions are open, and the TAs' words.
"""

from __future__ import annotations

import csv
import json
import re
import statistics
from collections import Counter, defaultdict
from html.parser import HTMLParser

from pytest import approx

from grader.ledger.ledger import Ledger


class Node:
    def __init__(self, tag="", attributes=()):
        self.tag, self.attributes, self.children = tag, dict(attributes), []

    @property
    def text(self):
        parts = (child if isinstance(child, str) else child.text for child in self.children)
        return " ".join(" ".join(parts).split())

    @property
    def numbers(self):
        found = re.findall(r"(?<![a-z\d.])[−-]?\d+(?:\.\d+)?", self.text)
        return [float(number.replace("−", "-")) for number in found]

    def all(self, selector):
        """Descendants by `tag`, `.class` or `#id`."""
        found = []
        for child in (child for child in self.children if isinstance(child, Node)):
            names = [f".{name}" for name in child.attributes.get("class", "").split()]
            if selector in (child.tag, f"#{child.attributes.get('id')}", *names):
                found.append(child)
            found += child.all(selector)
        return found

    def says(self, sentence):
        """Whether it holds this text, whatever was typeset in it."""
        plain = re.split(r"\$.*?\$", sentence)
        return all(_letters(part) in _letters(self.text) for part in plain)


def _letters(text):
    return re.sub(r"[\s`*_\\]", "", text).casefold()


def read_page(path):
    stack = [Node()]

    class Parser(HTMLParser):
        def handle_starttag(self, tag, attributes):
            stack[-1].children.append(node := Node(tag, attributes))
            stack.append(node)
            if tag in ("meta", "br"):
                stack.pop()

        def handle_endtag(self, tag):
            assert stack.pop().tag == tag

        def handle_data(self, data):
            stack[-1].children.append(data)

    Parser().feed(path.read_text("utf-8"))
    [page] = stack[0].all("html")
    [body] = page.all("body")
    body.language = page.attributes["lang"][:2]
    return body


def check_pages(root, only=None):
    """`only` is the list that `feedback --only` was given, if any."""
    with (root / "gradebook.csv").open(encoding="utf-8-sig", newline="") as file:
        cells = {row["id"].removeprefix("'"): row for row in csv.DictReader(file)}
    with Ledger.open(root) as ledger:
        book, homes = ledger.gradebook(), {id: ledger.home(id) for id in cells}
    results = {}
    for id, home in homes.items():
        listed = json.loads((home / "result.json").read_bytes())["assignments"]
        results[id] = {row["id"]: row for row in listed if not only or row["id"] in only}
        page = read_page(home / "feedback.html")
        _check_scores(page, cells[id], results[id], book, id, is_whole=not only)
        for assignment, result in results[id].items():
            score = book.row(id).scores[assignment]
            if result["started"] or score.excuse:
                _check_section(page, result, score)
        for question in book.questions:
            assert not page.says(question.text[page.language]), (id, question.text.en)
        partners = {
            student
            for hand_in in book.row(id).hand_ins
            for student in book.record.bindings[hand_in.number].students
        }
        own = f"{id} {cells[id]['name']}"
        _check_names(page, [row for other, row in cells.items() if other not in partners], own)
    page = read_page(root / "class.html")
    _check_names(page, cells.values())
    _check_class(page, results, book)


def _check_names(page, rows, own=""):
    text = page.text
    for word in (row[key] for row in rows for key in ("id", "name")):
        if len(word.encode()) > 3 and word not in own:
            assert not re.search(rf"(?<![a-zA-Z\d.]){re.escape(word)}(?![a-zA-Z\d])", text), word


def _check_scores(page, cells, results, book, id, is_whole):
    totals = defaultdict(lambda: [0, 0, 0])
    for assignment, result in results.items():
        cell, rows = cells.get(assignment, ""), page.all(f"#{assignment}-row")
        if cell in ("", "EX"):
            assert not any(td.numbers for row in rows for td in row.all("td")[1:]), (id, assignment)
            assert cell != "EX" or re.search("excused|免交", rows[0].text)
        else:
            _, automatic, written, *change, total = rows[0].all("td")
            assert total.numbers == [float(cell)], (id, assignment)
            assert automatic.numbers in ([result["earned"], result["possible"]], [])
            assert written.numbers[:1] in ([result["marked"]], [] if not result["marked"] else None)
            parts = [td.numbers[0] for td in (automatic, written, *change) if td.numbers]
            assert sum(parts) == approx(float(cell), abs=1e-5), (id, assignment)
        if rows and cell != "EX":
            sums = totals[result["group"]]
            sums[0] += float(cell or 0)
            outline, is_graded = book.outlines[assignment], book.row(id).scores[assignment].counted
            sums[1] += (result["possible"] if is_graded else outline.automatic) + outline.written
            sums[2] += book.row(id).scores[assignment].pending
    for group, (points, possible, pending) in totals.items():
        [figure] = page.all(f"#{group}-total")
        assert figure.numbers == approx([points, possible, *[pending] * bool(pending)]), id
        assert not is_whole or points == approx(float(cells.get(f"total_{group}") or 0)), id
    for figure in page.all("#final-total"):
        assert figure.numbers == [float(cells["final_percent"])], id


def _check_section(page, result, score):
    [section], language = page.all(f"#{result['id']}"), page.language

    def said(text):
        return text.get(language) or text["en"]

    has_code = bool(result["file"]) and not result.get("no_verdict")
    chips = [item for part in section.all(".checks") for item in part.all("li")]
    for chip, check in zip(chips, result["checks"] if has_code else [], strict=True):
        assert chip.all("small")[0].numbers == [check["earned"], check["possible"]]
        assert chip.text.startswith("✓" if check["status"] == "passed" else "✗")
        for cause in (check["failure"] or {}).get("causes", []):
            assert page.all(".again")[0].says(said(cause["says"]))
            assert page.says(said(cause["hint"]))
    passed = [check for check in result["checks"] if check["status"] == "passed"]
    assert bool(section.all(".follows")) == any(check.get("follows") for check in passed)
    if has_code and len(passed) < len(result["checks"]):
        assert section.all(".problem") or section.all("a"), "lost points have no reason"
    else:
        assert not section.all(".problem")
    for note in result["notes"] if has_code else []:
        assert section.says(said(note["text"])), note
    for decision in filter(None, [score.excuse, *score.adjustments[: 0 if score.excuse else None]]):
        assert section.says(decision.reason)
    if score.penalty:
        assert any(-score.penalty == approx(it.numbers[-1]) for it in section.all(".change"))
    marks = section.all(".mark")
    assert bool(marks) == (score.written is not None)
    for mark in marks:
        assert mark.all("h3")[0].numbers[0] == result["marked"]
        assert mark.says(score.mark.comment)
        lines = [line.all(".score")[0].numbers[0] for line in mark.all(".line")]
        assert not lines or sum(lines) == approx(result["marked"])


def _check_class(page, results, book):
    present = defaultdict(dict)  # by assignment, then by student
    for id, own in results.items():
        for assignment, result in own.items():
            if book.row(id).scores[assignment].counted:
                present[assignment][id] = result
    active = {id for students in present.values() for id in students}
    unmarked = sum(bool(book.row(id).scores[it].pending) for it in present for id in present[it])
    expected = [len(active), len(results), *[unmarked] * bool(unmarked)]
    assert sorted(page.all("header")[0].all("p")[-1].numbers) == sorted(expected)

    holders, sentences = defaultdict(set), {}
    for assignment, students in present.items():
        [card] = page.all(f"#{assignment}")
        facts = [fact.numbers for fact in card.all("dd")]
        assert facts[0] == [len(students)], assignment
        rows = [row for row in students.values() if row["started"] and row["possible"]]
        if rows:
            possible = rows[0]["possible"]
            assert facts[1] == approx([statistics.median(it["earned"] for it in rows), possible])
            bands = Counter(min(int(5 * row["earned"] / possible + 1e-9), 5) for row in rows)
            assert [it.numbers for it in card.all(".count")] == [
                [bands[band]] * bool(bands[band]) for band in range(6)
            ]
        lost = Counter()
        for id, row in students.items():
            failed = [it for it in row["checks"] if it["status"] != "passed" and row["file"]]
            lost.update({check["function"] for check in failed})
            for cause in (
                cause for it in failed for cause in (it["failure"] or {}).get("causes", [])
            ):
                holders[cause["id"]].add(id)
                sentences[cause["id"]] = cause["says"].get(page.language) or cause["says"]["en"]
        hardest = [
            fact for fact in card.all("dd") if fact.all("code") and fact.all("code")[0].text in lost
        ]
        assert bool(hardest) == bool(lost)
        if lost:
            count = hardest[0].all("small")[0].numbers[0]
            assert count == lost[hardest[0].all("code")[0].text] == max(lost.values())
        written = [
            row["marked"]
            for id, row in students.items()
            if book.row(id).scores[assignment].written is not None
        ]
        if written:
            mean = round(statistics.fmean(written), 1)
            assert [mean, book.outlines[assignment].written, len(written)] in facts

    entries = [item for part in page.all(".misconceptions") for item in part.all("li")]
    assert len(entries) == len(holders)
    for id, students in holders.items():
        counts = [entry.all("b")[0].numbers[0] for entry in entries if entry.says(sentences[id])]
        assert len(students) in counts, id
