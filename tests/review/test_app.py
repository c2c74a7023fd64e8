"""The review app's answers to requests."""

import html
import re
import signal
import time
from contextlib import ExitStack

import pytest
import yaml
from click.testing import CliRunner

from grader.cli.feedback import feedback
from grader.cli.review import review
from grader.course.load import load_course
from grader.gradebook.facts import Closing, Student
from grader.ledger.ledger import Ledger
from grader.review.app import create_app
from grader.review.queue import Share
from grader.review.session import Options, Session
from grader.review.wrong_answer_pages import mistake_stubs
from grader.text import UserError
from tests.pages.agreement import read_page
from tests.pages.sample_class import HW01, HW02, SQUARE, TRIPLES, grader
from tests.support import write

ORIGIN = "http://127.0.0.1:8000"


class Tab:
    def __init__(self, ledger, share):
        self.session = Session(ledger, Options("en", share, unconfined=True), on_save=lambda: None)
        self.client = create_app(self.session, "token").test_client()

    def handle(self, id):
        return self.session.queue().handles[id]

    def address(self, id, assignment="hw01"):
        return f"/token/mark/{assignment}/{self.handle(id)}"

    def get(self, path, **headers):
        return self.client.get(path, base_url=ORIGIN, headers=headers, buffered=True)

    def arrives(self, path):
        response = self.get(path)
        return response.location or re.search(r'"canonical" href="(.*?)"', response.text)[1]

    def words(self, path):
        return " ".join(html.unescape(re.sub(r"<[^>]*>", " ", self.get(path).text)).split())

    def send(self, path, headers=None, **body):
        return self.client.post(path, base_url=ORIGIN, json=body, headers=headers)

    def post(self, id, kind, headers=None, query="", **change):
        page = self.get(self.address(id)).text
        self.session.claims.drop_expired(everything=True)
        work = re.search(r'data-work="(.*?)"', page)[1]
        version = re.findall(r'data-version="(.*?)"', page)[kind == "override"]
        path = f"{self.address(id)}/{kind}{query}"
        return self.send(path, headers, version=version, work=work, **change)

    def reusable(self):
        page = self.get(self.address("0008")).text
        return re.findall(r'data-number="(\d+)" value="(.*?)"', page, re.DOTALL)


@pytest.fixture
def tab_on():
    def open_tab(sample, *share):
        tab = Tab(stack.enter_context(Ledger.open(sample.root)), Share(*share))
        stack.callback(tab.session.claims.drop_expired, everything=True)
        return tab

    with ExitStack() as stack:
        yield open_tab


@pytest.fixture
def tab(tab_on, sample):
    return tab_on(sample)


@pytest.mark.parametrize(
    ("path", "headers"),
    [
        ("/", {}),
        ("/tokens/", {}),
        ("/令牌/", {}),
        ("/static/page.js", {}),
        ("/token/", {"Host": "other.invalid:8000"}),
        ("/token/", {"Host": "127.0.0.1.other.invalid:8000"}),
        ("/token/", {"Origin": "http://other.invalid"}),
        ("/token/", {"Origin": "http://127.0.0.1:8001"}),
        ("/token/", {"Origin": "null"}),
    ],
)
def test_strangers_are_refused(tab_on, original, path, headers):
    response = tab_on(original).get(path, **headers)
    assert (response.status_code, "token" in response.text) == (403, False)


def test_only_the_page_itself_can_save(sample, tab):
    change = {"comment": "", "lines": [2, 1]}
    refused = tab.post("0001", "written", {"Origin": "http://other.invalid"}, **change)
    assert (refused.status_code, sample.score("0001").points) == (403, 3)
    assert tab.post("0001", "written", {"Origin": ORIGIN}, **change).status_code == 200
    assert sample.score("0001").points == 6
    assert "script-src 'self';" in tab.get("/token/").headers["Content-Security-Policy"]


@pytest.mark.parametrize(
    ("kind", "change"),
    [
        ("written", {"comment": "", "lines": [2.5, 1]}),
        ("written", {"comment": "", "lines": [-1, 1]}),
        ("written", {"comment": "", "lines": [2]}),
        ("written", {"comment": "", "lines": ["2", 1]}),
        ("written", {"comment": "a" * 10_001}),
        ("override", {"points": "3.5", "reason": "Too many"}),
        ("override", {"points": "nan", "reason": "No number"}),
        ("override", {"points": "", "reason": "No number"}),
        ("override", {"points": "2", "reason": " "}),
    ],
)
def test_what_does_not_fit_is_not_saved(sample, tab, kind, change):
    response = tab.post("0001", kind, **change)
    assert (response.status_code, response.json["error"][:9]) == (400, "Not saved")
    assert tab.session.ledger.record.decisions == []


def test_a_half_marked_answer_is_still_pending_and_comes_round_again(sample, tab):
    tab.post("0001", "written", comment="", lines=[2, None])
    assert (sample.score("0001").points, sample.score("0001").pending) == (3, 3)
    after = tab.arrives(f"/token/mark/hw01/next?after={tab.handle('0008')}")
    assert after == tab.address("0001")


def test_marks_from_elsewhere_are_skipped_and_a_comment_keeps_their_points(sample, tab):
    sample.mark("0001", 2.25)
    assert tab.arrives("/token/mark/hw01/next") == tab.address("0002")
    assert tab.post("0001", "written", comment="Good").json["points"] == 2.25


def test_two_servers_on_one_folder_hand_out_different_answers(tab_on, sample):
    first, second = tab_on(sample), tab_on(sample)
    given = [it.arrives("/token/mark/hw02/next") for it in (first, second, first)]
    assert given[:2] == [first.address("0001", "hw02"), first.address("0002", "hw02")]
    assert "All that is left (2) is open in another window" in first.words(given[2])


def test_shares_divide_the_class_and_a_newcomer_moves_nobody(tab_on, sample):
    tabs = [tab_on(sample, part, 3) for part in (1, 2, 3)]
    tabs[0].session.ledger.add([Student(id="0000", on_roster=True)])
    assert [tab.session.queue().students for tab in tabs] == [
        ["0001", "0004", "0007"],
        ["0002", "0005", "0008"],
        ["0000", "0003", "0006"],
    ]
    assert tabs[1].arrives("/token/mark/hw01/next") == tabs[1].address("0002")
    assert "Doubling and squaring 0 / 2" in tabs[0].words("/token/")  # Dee handed in nothing


@pytest.mark.parametrize("share", ["0/3", "4/3", "2", "a/b"])
def test_a_bad_share_is_refused(share):
    with pytest.raises(UserError, match="2/3 for the second of three"):
        CliRunner().invoke(review, ["class", "--share", share], catch_exceptions=False)


def test_an_interrupt_that_reaches_another_thread_stops_it(sample, monkeypatch):
    def interrupt(_url):
        time.sleep(0.3)
        signal.raise_signal(signal.SIGINT)

    monkeypatch.setattr("webbrowser.open", interrupt)
    before = {it: signal.getsignal(it) for it in (signal.SIGINT, signal.SIGTERM)}
    signal.signal(signal.SIGINT, signal.default_int_handler)
    try:
        assert "Gradebook: " in CliRunner().invoke(review, [str(sample.root)]).output
    finally:
        for number, handler in before.items():
            signal.signal(number, handler)


def test_an_override_can_be_typed_in_full_width_and_withdrawn(sample, tab):
    tab.post("0002", "override", points="２。５", reason="A slip")
    assert sample.score("0002").points == 2.5
    tab.post("0002", "override", points=None)
    assert sample.score("0002").points == 1


def test_changed_work_stays_flagged_until_the_ta_vouches_for_it(tab_on, eventful):
    tab = tab_on(eventful)
    assert tab.post("0002", "written", comment="Only a comment").json["doubted"]
    assert not tab.post("0002", "written", comment="", confirm=True).json["doubted"]
    assert (eventful.score("0002").written, eventful.score("0002").questions) == (1, [])


def test_reuse_numbers_stay_put_and_no_comment_with_a_name_is_offered(sample, tab):
    sample.mark("0001", 1, "Tpyo")
    sample.mark("0002", 1, "Plot it")
    assert tab.reusable() == [("1", "Tpyo"), ("2", "Plot it")]
    for id, comment in [
        ("0001", "Typo"),
        ("0003", "Plot it"),
        ("0004", "Typo\nPlot it"),
        ("0005", "Good, Eve"),
        ("0006", "Ask 张三"),
    ]:
        sample.mark(id, 1, comment)
    assert tab.reusable() == [("1", "Typo"), ("2", "Plot it")]


def test_hidden_names_are_nowhere_in_any_page(tab_on, eventful):
    eventful.mark("0005", 1, "Eve, ask Bo Sample")
    tab, seen, waiting = tab_on(eventful), set(), ["/token/?anonymous=1"]
    while waiting:
        seen.add(address := waiting.pop())
        response = tab.get(address)
        assert response.status_code < 400, address
        shown = response.text if response.mimetype == "text/html" else str(response.headers)
        assert not re.search(r"Sample|Eve|\bBo\b|张三|%E5%BC%A0|\b000\d", shown), address
        links = re.findall(r'(?:href|src)="(/token/[^"#]*\?anonymous=1)"', shown)
        waiting += set(links) - seen - set(waiting)
    assert len(seen) > 40
    tab.post("0005", "written", query="?anonymous=1", comment="▒▒▒, ask ▒▒▒ soon")
    assert eventful.score("0005").mark.comment == "Eve, ask Bo Sample soon"


def test_a_students_page_has_their_attempts_and_history(tab_on, eventful):
    tab = tab_on(eventful)
    page = tab.words(f"/token/students/{tab.handle('0002')}")
    assert re.search(r"attempt 2 · taken in .*answers.md.* counts .* attempt 1 · .* History", page)
    assert "1 → 2" in page.partition("History")[2]


def test_an_answer_that_a_question_no_longer_offers_is_refused(tab_on, eventful):
    tab = tab_on(eventful)
    leave = re.findall(r'data-url="(.*?)">\s*<button>leave', tab.get("/token/").text)[0]
    assert [tab.send(leave).status_code, tab.send(leave).status_code] == [200, 400]


def test_results_from_an_older_course_are_regraded_from_the_page(sample, tab):
    tab.session.ledger.add([Closing(["hw01"], "export")])
    reference = sample.home / "course/reference/hw01.py"
    reference.write_text(HW01.replace("x * x", "x**2"))
    sample.batch({"0001/hw02.py": HW02}, only="hw02", course=sample.home / "course")
    [again] = re.findall(r'data-url="(.*?)">\s*<button>grade it again', tab.get("/token/").text)
    assert tab.send(again).json == {}
    assert "Open questions: 0" in tab.words("/token/")


def test_a_hand_in_of_unknown_owner_can_be_read_and_given_to_a_student(sample, tab):
    sample.batch({"9999/hw01.py": HW01}, only="hw01")
    page = tab.get("/token/").text
    assert tab.get(re.search(r'href="(/token/files/.*?)"', page)[1]).text == HW01
    [assign] = re.findall(r'data-url="(.*?)">\s*<input name="STUDENT"', page)
    assert tab.send(assign, STUDENT=" ").status_code == 400
    assert (tab.send(assign, STUDENT="0004").json, sample.score("0004").points) == ({}, 3)


def test_one_explanation_reaches_every_member_and_a_later_one(sample, tab):
    def explained():
        CliRunner().invoke(feedback, [str(sample.root)], catch_exceptions=False)
        pages = sorted(sample.root.glob("students/*/feedback.html"))
        return [path.parent.name for path in pages if read_page(path).says("That triples.")]

    [address] = re.findall(r'href="(/token/wrong/.*?)"', tab.get("/token/").text)
    assert re.search(r"Eve.*return 3 \* x.*Fay.*return x \+ x \+ x", tab.words(address))
    tab.send(address, text="That triples.")
    late = {
        "0004/hw01.py": TRIPLES.replace("3", "3.0"),
        "20260009-Ivy Sample/hw01.py": TRIPLES.replace("3", "4"),
    }
    sample.batch(late, only="hw01")
    assert explained() == ["0004", "0005", "0006"]
    tab.send(address, text="")
    assert explained() == []


@pytest.mark.parametrize(("text", "is_shown"), [("It triples.", True), ("It triples, Eve.", False)])
def test_the_class_report_has_an_explanation_that_names_nobody(sample, tab, text, is_shown):
    tab.send(f"/token/wrong/hw01/double/{tab.handle('0006')}", text=text)
    CliRunner().invoke(feedback, [str(sample.root)], catch_exceptions=False)
    assert ("It triples" in read_page(sample.root / "class.html").text) == is_shown


def test_a_picture_that_was_not_handed_in_is_pointed_out(sample, tab):
    sample.batch({"0003/hw01.md": r"See ![](C:\My files\my plot.png)"}, only="hw01")
    assert "not among the files" in tab.words(tab.address("0003"))
    assert "not among the files" not in tab.words(tab.address("0001"))


def test_a_text_file_that_may_be_the_only_report_is_pointed_out(sample, tab):
    sample.batch(
        {"0004/hw01.py": HW01 + "NOTES = '报告.txt'\n", "0004/报告.txt": "Twice x."}, only="hw01"
    )
    assert "may be the report: 报告.txt" in tab.words(tab.address("0004"))


def test_a_changed_answers_notice_does_not_repeat_the_assignment(eventful, tab_on):
    tab = tab_on(eventful)
    assert "<span>marked on work that has since changed" in tab.get(tab.address("0002")).text


def test_the_stub_takes_optional_arguments_too(sample):
    spec = sample.home / "course/assignments/hw01/spec.yaml"
    declared = "functions: {double: {args: [x], optional: [by]}, square: {args: [x]}}\n"
    spec.write_text(spec.read_text("utf-8") + declared, "utf-8")
    assignment = load_course(sample.home / "course").assignments["hw01"]
    stubs = mistake_stubs(assignment, "double", "", "en")
    assert "def double_slip(x, by=...):" in stubs["reference/mistakes/hw01.py"]


def test_the_stub_once_filled_in_is_a_mistake_that_the_judge_names(sample, tab):
    page = tab.get(f"/token/wrong/hw01/double/{tab.handle('0006')}").text
    entry, variant = map(
        html.unescape, re.findall(r'<pre class="stub">(.*?)</pre>', page, re.DOTALL)
    )
    course = sample.home / "course"
    for name, text in {
        "assignments/hw01/spec.yaml": entry,
        "reference/mistakes/hw01.py": variant.replace("raise NotImplementedError", "return 3 * x"),
    }.items():
        (course / name).write_text((course / name).read_text("utf-8") + text, "utf-8")
    work = write(sample.home / "work", {"hw01.py": TRIPLES + SQUARE})
    printed = grader("check", work, "--course", course, "--only", "hw01", code=1)
    assert yaml.safe_load(entry)["double-slip"]["says"]["en"] in printed


def test_a_similar_pair_is_shown_side_by_side(sample, tab):
    body = "".join(
        f"    total = {step}\n"
        for step in (
            "[x * k for k in range(1, 4) if k % 2]",
            "sorted(total, key=abs, reverse=True)",
            "{n: v / (2 * n + 1) for n, v in enumerate(reversed(total))}",
            "sum(min(v, x) if x > 0 else max(v, x) for v in total.values())",
            "round(total + len(str(x)) * 0 - divmod(x, 1e9)[0] * 0, 12)",
        )
        * 2
    )
    code = f"def double(x):\n{body}    return total\n"
    copy = "# mine\n" + code.replace("total", "s")
    sample.batch(
        {"0004/hw01.py": code + SQUARE, "20260009-Ivy Sample/hw01.py": copy + SQUARE}, only="hw01"
    )
    [pair] = re.findall(r'class="button" href="(.*?)"', tab.get("/token/similar/hw01/").text)
    page = tab.get(pair).text
    assert re.findall(r'same">    (\w+) = \[', page) == ["total", "total", "s", "s"]
    assert "No pair stands out" in tab.words("/token/similar/hw02/")


@pytest.mark.parametrize(("hw01", "is_flagged"), [("I add two.", False), ("Times two.", True)])
def test_a_shared_file_in_next_weeks_download_is_flagged_if_revised(sample, tab, hw01, is_flagged):
    tab.post("0002", "written", comment="", lines=[1, 1])
    answers = f"# hw01\n{hw01}\n# hw02\nTwice over."
    sample.batch({"0002/hw02.py": HW02, "0002/answers.md": answers}, only="hw02")
    page = tab.words(tab.address("0002"))
    assert hw01 in page and "Twice over" not in page
    assert (bool(sample.score("0002").questions), "A later version" in page) == (is_flagged,) * 2
    assert "Twice over" in tab.words(tab.address("0002", "hw02"))


def test_new_code_brings_a_marked_answer_up_again(sample, tab):
    tab.post("0003", "written", comment="", lines=[1, 1])
    sample.batch({"0003/hw01.py": HW01}, only="hw01")
    assert "the code has changed since this was marked" in tab.words(tab.address("0003"))
    assert "1 changed" in tab.words("/token/")


@pytest.mark.parametrize("path", ["mark/hw99/", "mark/hw99/next", "mark/hw01/nobody", "nothing"])
def test_a_wrong_address_gets_a_way_back(tab_on, original, path):
    response = tab_on(original).get(f"/token/{path}?lang=zh")
    assert response.status_code in (400, 404)
    assert '<a href="/token/?lang=zh">班级' in response.text
