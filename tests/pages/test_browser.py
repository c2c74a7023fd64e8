"""`grader review` and the feedback pages, in Chromium."""

import subprocess
import sys
import time
from contextlib import contextmanager
from pathlib import Path
from urllib.parse import urlsplit

import pytest

from tests.classroom.small_course import HW01, command, gradebook, grader
from tests.marking.sample_class import WORK, SampleClass

pytestmark = pytest.mark.xdist_group("browser")


@contextmanager
def review(sample):
    """Ends with a kill, so nothing can depend on a tidy exit."""
    args = command("review", sample.root, "--no-browser")
    with subprocess.Popen(args, stdout=subprocess.PIPE, text=True) as server:
        try:
            yield server.stdout.readline().split()[-1]
        finally:
            server.kill()


def go(page, key):
    with page.expect_navigation():
        page.keyboard.press(key)


def hw01(sample):
    return [row["hw01"] for row in gradebook(sample.root).values()]


def test_three_students_are_marked_by_keyboard_across_a_restart_and_a_regrade(sample, page):
    with review(sample) as url:
        page.goto(f"{url}mark/hw01/")
        go(page, "Enter")
        assert page.locator("#written math").count() == 1
        page.keyboard.type("1.51cSay why.")  # 1.5 and 1, then a comment
        go(page, "Control+Enter")
        assert "Bo Sample" in page.inner_text("h1")
        page.keyboard.type("01r1")  # 0 and 1, then the first earlier comment
        go(page, "Enter")
    with review(sample) as url:
        page.goto(f"{url}mark/hw01/next")
        assert "2 / 3 marked" in page.inner_text("nav")
        assert "No written part was found" in page.inner_text("#written")
        go(page, "k")
        assert (page.input_value("#comment"), page.inner_text("#points")) == ("Say why.", "1")
        go(page, "j")
        go(page, "h")
        assert "Cy Sample" not in page.content()
        page.keyboard.type("fo2.5")  # full marks, and an override
        page.keyboard.press("Tab")
        page.keyboard.type("A typo only")
        go(page, "Enter")
        go(page, "Enter")
        assert page.is_visible("#finished")
        deadline = time.monotonic() + 120
        while hw01(sample) != ["5.5", "2", "5.5", ""]:  # the gradebook follows by itself
            assert time.monotonic() < deadline
            time.sleep(0.1)
    assert "Graded now: 4." in sample.batch(WORK, "--timeout", 7)
    assert hw01(sample) == ["5.5", "2", "5.5", ""]


def test_a_second_tab_is_told_and_keeps_its_text(sample, page):
    other = page.context.new_page()
    with review(sample) as url:
        for tab in (page, other):
            tab.goto(f"{url}mark/hw01/next")
        page.keyboard.press("f")
        go(page, "Enter")
        other.keyboard.type("00cMine")
        other.keyboard.press("Control+Enter")
        other.get_by_text("changed elsewhere").wait_for()
        assert other.input_value("#comment") == "Mine"
    assert [mark.points for mark in sample.folder.marks.history(["0001"])] == [3]
    page.keyboard.press("f")
    page.get_by_text("is not answering").wait_for()


@pytest.mark.skipif(sys.platform != "linux", reason="reads /proc")
def test_it_listens_on_loopback_only_and_names_a_taken_port(sample):
    with review(sample) as url:
        port = urlsplit(url).port
        tables = "".join(path.read_text() for path in Path("/proc/net").glob("tcp*"))
        sockets = [line.split() for line in tables.splitlines()]
        listening = [
            row[1] for row in sockets if row[3] == "0A" and row[1].endswith(f":{port:04X}")
        ]
        assert listening == [f"0100007F:{port:04X}"]
        assert "Give another --port" in grader("review", sample.root, "--port", port, code=2)


def test_nothing_that_a_student_wrote_runs(tmp_path, browser):
    tag = "<img src=x onerror=alert(1)><script>alert(1)</script>"
    markup = f"\"'></textarea></title></pre>{tag}"
    svg = "<svg xmlns='http://www.w3.org/2000/svg' width='9' height='9' onload='alert(1)'/>"
    work = {
        "ada/hw01.py": f"{HW01}def double(x):\n    print({markup!r})\n    return {markup!r}\n",
        "ada/hw01.md": f"{markup}\n\n$\\text{{{tag}}}$ [a](javascript:alert(1)) ![](hw01.svg)",
        "ada/hw01.svg": svg,
        "ada/hw01.html": tag,
        "ada/hw01.pdf": tag,
        "ada/hw01.png": tag,
    }
    sample = SampleClass(tmp_path)
    sample.batch(work, roster=f"id,name\nada,{tag}\n")
    sample.mark(f"ada,hw01,1,</textarea>{tag}")
    grader("feedback", sample.root)
    dialogs = []
    # Without the policy, so that the escaping is shown to hold by itself.
    with review(sample) as url, browser.new_context(bypass_csp=True) as context:
        page = context.new_page()
        page.on("dialog", lambda dialog: (dialogs.append(dialog.message), dialog.dismiss()))
        page.goto(sample.folder.feedback_page("ada").as_uri())
        assert page.locator("script, img").count() == 0
        assert tag in page.inner_text("h1") and tag in page.inner_text("blockquote")
        page.goto(f"{url}mark/hw01/")
        page.get_by_role("link", name="ada").click()
        page.wait_for_load_state()
        for place in ("h1", ".prose", ".problem", ".code", "#earlier"):
            assert tag in page.inner_text(place)
        assert page.locator("body script, [onerror], [href^=javascript]").count() == 0
        assert page.eval_on_selector(".prose img", "img => img.naturalWidth") == 9
        page.get_by_text("All files").click()
        for name in ("hw01.svg", "hw01.html", "hw01.pdf", "hw01.png"):
            address = page.locator(".files a", has_text=name).evaluate("link => link.href")
            with page.expect_download() as download:
                page.evaluate("address => location.assign(address)", address)
            assert download.value.suggested_filename == name
    assert dialogs == []


def test_feedback_fits_a_phone_and_needs_no_other_file(sample, page):
    sample.mark("0002,hw01,1," + "unbroken" * 40)
    grader("feedback", sample.root, "--lang", "zh")
    requests, complaints = [], []
    page.on("request", lambda request: requests.append(request.url))
    page.on("console", lambda message: complaints.append(message.text))
    page.set_viewport_size({"width": 360, "height": 700})
    pages = [sample.folder.feedback_page("0002").as_uri(), sample.folder.class_page.as_uri()]
    for address in pages:
        page.goto(address)
        assert page.evaluate("document.documentElement.scrollWidth") == 360
    assert (requests, complaints) == (pages, [])
