"""The review app's answers to requests."""

import re

import pytest

from grader.classroom.gradebook import write_gradebook
from grader.pages.desk import Desk
from grader.pages.review import create_app
from tests.classroom.small_course import HW01, gradebook, result
from tests.marking.sample_class import WORK

ORIGIN = "http://127.0.0.1:8000"


class Tab:
    def __init__(self, sample):
        self.sample, self.desk = sample, Desk(sample.folder)
        self.desk.reload()
        self.client = create_app(self.desk, "token", "en", on_save=lambda: None).test_client()

    def address(self, id, assignment="hw01"):
        [seat] = [seat for seat in self.desk.seats[assignment].values() if seat.student.id == id]
        return f"/token/mark/{assignment}/{seat.handle}"

    def get(self, path, **headers):
        return self.client.get(path, base_url=ORIGIN, headers=headers, buffered=True)

    def post(self, id, kind, headers=None, **change):
        page = self.get(self.address(id)).text
        work = re.search(r'data-work="(\w+)"', page)[1]
        version = re.findall(r'data-version="(\d+)"', page)[kind == "override"]
        body = {"version": int(version), "work": work} | change
        path = f"{self.address(id)}/{kind}"
        return self.client.post(path, base_url=ORIGIN, json=body, headers=headers)

    def row(self, id):
        write_gradebook(self.sample.folder)
        return gradebook(self.sample.root)[id]


@pytest.fixture
def tab(sample):
    return Tab(sample)


@pytest.mark.parametrize(
    ("path", "headers"),
    [
        ("/", {}),
        ("/tokens/", {}),
        ("/令牌/", {}),
        ("/static/review.js", {}),
        ("/token/", {"Host": "other.invalid:8000"}),
        ("/token/", {"Host": "127.0.0.1.other.invalid:8000"}),
        ("/token/", {"Origin": "http://other.invalid"}),
        ("/token/", {"Origin": "http://127.0.0.1:8001"}),
        ("/token/", {"Origin": "null"}),
    ],
)
def test_strangers_are_refused(original, path, headers):
    response = Tab(original).get(path, **headers)
    assert (response.status_code, "token" in response.text) == (403, False)


def test_only_the_page_itself_can_save(tab):
    change = {"comment": "", "lines": [2, 1]}
    assert (
        tab.post("0001", "written", {"Origin": "http://other.invalid"}, **change).status_code == 403
    )
    assert tab.row("0001")["hw01"] == "3"
    assert tab.post("0001", "written", {"Origin": ORIGIN}, **change).status_code == 200
    assert tab.row("0001")["hw01"] == "6"
    assert "script-src 'self';" in tab.get("/token/").headers["Content-Security-Policy"]


@pytest.mark.parametrize(
    ("kind", "change"),
    [
        ("written", {"comment": "", "lines": [2.5, 1]}),
        ("written", {"comment": "", "lines": [-1, 1]}),
        ("written", {"comment": "", "lines": [2]}),
        ("written", {"comment": "", "lines": ["2", 1]}),
        ("written", {"comment": "a" * 10_001}),
        ("override", {"points": 3.5, "reason": "Too many"}),
        ("override", {"points": 2, "reason": " "}),
    ],
)
def test_what_does_not_fit_is_not_saved(original, kind, change):
    response = Tab(original).post("0001", kind, **change)
    assert (response.status_code, response.json["error"][:9]) == (400, "Not saved")
    assert original.folder.marks.history(["0001"]) == []


def test_a_half_marked_answer_is_still_pending_and_comes_round_again(tab):
    tab.post("0001", "written", comment="", lines=[2, None])
    assert (tab.row("0001")["hw01"], tab.row("0001")["written_pending"]) == ("3", "4")
    last = tab.address("0003").rpartition("/")[2]
    assert tab.get(f"/token/mark/hw01/next?after={last}").location == tab.address("0001")


def test_marks_from_elsewhere_are_skipped_and_a_comment_keeps_their_points(sample, tab):
    sample.mark("0001,hw01,2.25")
    assert tab.get("/token/mark/hw01/next").location == tab.address("0002")
    assert tab.post("0001", "written", comment="Good").json["points"] == 2.25


def test_prose_without_code_is_to_be_marked_and_practice_waits_to_be_started(tab):
    assert tab.desk.progress("hw02").due == 2
    home = tab.get("/token/").text
    assert ("hw03" in home, "hw04" in home) == (True, False)


def test_an_override_leaves_the_automatic_score_and_can_be_withdrawn(sample, tab):
    tab.post("0002", "override", points=2.5, reason="A slip")
    row = tab.row("0002")
    assert row["hw01"] == "2.5"
    assert "hw01: automatic score changed from 1 to 2.5 by a TA: A slip" in row["notes"]
    assert result(sample.root, "0002")["assignments"][0]["earned"] == 2.5
    assert "Graded now: 0." in sample.batch(WORK)
    tab.post("0002", "override", points=None)
    assert (tab.row("0002")["hw01"], tab.row("0002")["notes"]) == ("1", "")


def test_changed_work_stays_flagged_until_the_ta_vouches_for_it(sample, tab):
    tab.post("0003", "written", comment="", lines=[1, 1])
    tab.post("0003", "override", points=2.5, reason="Nearly")
    sample.batch({"0003/hw01.py": HW01})
    assert tab.post("0003", "written", comment="Only a comment").json["doubted"]
    assert tab.row("0003")["hw01"] == "4.5"
    assert not tab.post("0003", "written", comment="", confirm=True).json["doubted"]
    notes = tab.row("0003")["notes"]
    assert "overridden on work that has since changed" in notes and "marked on" not in notes


def test_hidden_names_are_nowhere_in_the_pages(sample):
    files = {"hw01.py": f"# ada sample\n{HW01}", "hw01 0001.md": "By Ada Sample (0001): 0.00015"}
    files["hw01 Ada Sample.pdf"] = "%PDF-1.4"
    sample.batch({f"0001/{name}": content for name, content in files.items()})
    tab = Tab(sample)
    pages = [tab.get(f"{at}?anonymous=1").text for at in (tab.address("0001"), "/token/mark/hw01/")]
    assert not re.search(r"Ada Sample|\b0001\b", "".join(pages), re.IGNORECASE)
    assert "By ▒▒▒ (▒▒▒): 0.00015" in pages[0]
    pdf = tab.get(re.search(r'<iframe src="([^"#]+)', pages[0])[1])
    assert (pdf.mimetype, pdf.data) == ("application/pdf", b"%PDF-1.4")
    assert re.fullmatch(r"inline; filename=[0-9a-f]+\.pdf", pdf.headers["Content-Disposition"])


@pytest.mark.parametrize("path", ["mark/hw99/", "mark/hw99/next", "mark/hw01/nobody", "nothing"])
def test_a_wrong_address_gets_a_way_back(original, path):
    response = Tab(original).get(f"/token/{path}?lang=zh")
    assert response.status_code in (400, 404)
    assert '<a href="/token/?lang=zh">全部作业' in response.text
