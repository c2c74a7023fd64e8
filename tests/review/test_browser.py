"""`grader review` and the feedback pages, in Chromium at 1366 by 657."""

import subprocess
import sys
import time
from contextlib import contextmanager
from pathlib import Path
from urllib.parse import urlsplit

import pytest
from click.testing import CliRunner
from playwright.sync_api import expect

from grader.cli.feedback import feedback
from tests.pages.sample_class import HW01, SampleClass, command, grader

pytestmark = pytest.mark.xdist_group("browser")
expect.set_options(timeout=30_000)


@contextmanager
def review(sample):
    """Ends with a kill, so nothing can depend on a tidy exit."""
    args = command("review", sample.root, "--no-browser", "--lang", "en")
    with subprocess.Popen(args, stdout=subprocess.PIPE, text=True) as server:
        try:
            yield server.stdout.readline().split()[-1]
        finally:
            server.kill()


def go(page, key):
    with page.expect_navigation():
        page.keyboard.press(key)


def visit(page, url, name):
    page.goto(f"{url}mark/hw01/")
    with page.expect_navigation():
        page.get_by_role("link", name=name).click()


def saved(page):
    expect(page.locator("#status")).to_have_text("Saved")


def write_feedback(sample, *options):
    CliRunner().invoke(feedback, [str(sample.root), *options], catch_exceptions=False)


def test_students_are_marked_by_keyboard_across_a_kill(sample, page):
    with review(sample) as url:
        page.goto(f"{url}mark/hw01/")
        go(page, "Enter")
        page.keyboard.type("1.51cSay why.")  # 1.5 and 1, then a comment
        go(page, "Control+Enter")
        assert "Bo Sample" in page.inner_text("h1")
        page.keyboard.type("01r1")  # 0 and 1, then the first earlier comment
        go(page, "Enter")
    page.keyboard.press("f")
    page.get_by_text("is not answering").wait_for()
    page.on("dialog", lambda dialog: dialog.accept())
    with review(sample) as url:
        page.goto(f"{url}mark/hw01/next")
        assert "2 / 7 marked" in page.inner_text("nav")
        assert "No written part was found" in page.inner_text("#written")
        go(page, "k")
        assert (page.input_value("#comment"), page.inner_text("#points")) == ("Say why.", "1")
        go(page, "j")
        page.keyboard.type("fo2.5")  # full marks, and an override
        page.keyboard.press("Tab")
        page.keyboard.type("A typo only")
        go(page, "Enter")
        deadline = time.monotonic() + 120  # the gradebook follows by itself
        while [row["hw01"] for row in sample.gradebook().values()][:4] != ["5.5", "2", "5.5", ""]:
            assert time.monotonic() < deadline
            time.sleep(0.1)
        port = urlsplit(url).port
        assert "Give another --port" in grader("review", sample.root, "--port", port, code=2)
        if sys.platform == "linux":
            tables = "".join(path.read_text() for path in Path("/proc/net").glob("tcp*"))
            listening = [row[1] for row in map(str.split, tables.splitlines()) if row[3] == "0A"]
            assert [it for it in listening if it.endswith(f":{port:04X}")] == [
                f"0100007F:{port:04X}"
            ]


def test_the_keys_do_what_their_table_says(sample, serve, page):
    visit(page, serve(sample), "Cy")
    page.keyboard.type("r1")  # there is no comment to reuse, and the 1 is no score
    expect(page.get_by_text("no such comment")).to_be_in_viewport()
    assert page.locator("#marks :checked").count() == 0
    page.keyboard.type("21.5")  # the second line is worth 1
    saved(page)
    expect(page.get_by_text("1.5 is more than this line is worth")).to_be_in_viewport()
    page.keyboard.type("x3.5")
    saved(page)
    assert page.locator("#marks :checked").count() == 0

    sample.mark("0001", 1, "First.")
    sample.mark("0002", 1, "Second.")
    page.reload()
    page.keyboard.type("fr2")
    go(page, "Enter")
    assert "Eve" in page.inner_text("h1")
    assert sample.score("0003").mark.comment == "Second."
    go(page, "k")
    page.keyboard.type("c More.")
    assert page.input_value("#comment") == "Second. More."


def test_keys_still_work_after_a_click_in_a_pdf_or_on_a_download(sample, serve, page):
    visit(page, serve(sample), "张三")
    page.locator("iframe").click(position={"x": 200, "y": 200})
    page.wait_for_function("() => document.activeElement === document.body")
    page.keyboard.press("2")
    expect(page.locator("[name=line0]:checked")).to_have_value("2")
    download = page.get_by_text("Download it to read it")
    for _ in range(100):  # just after a scroll, the pointer's events may still go to the PDF
        download.hover()
        if download.evaluate("link => link.matches(':hover')"):
            break
    with page.expect_download():
        download.click()
    page.keyboard.press("1")
    go(page, "Enter")
    assert ("Hal" in page.inner_text("h1"), sample.score("0007").written) == (True, 3)


def test_an_override_is_never_dropped_and_its_error_is_in_sight(sample, serve, page):
    for id in ("0001", "0002", "0005", "0006", "0007"):
        sample.mark(id, 1, f"A comment that takes up room: {int(id)}")
    visit(page, serve(sample), "Cy")
    page.on("dialog", lambda dialog: dialog.accept())
    page.keyboard.type("o2.5")
    page.get_by_text("Next J").click()
    expect(page.get_by_text("and a reason")).to_be_in_viewport(ratio=1)
    page.keyboard.type("A slip")  # the cursor waits in the empty box
    sample.mark("0003", 1, "Another TA's", kind="override")
    page.keyboard.press("Enter")
    expect(page.get_by_text("changed elsewhere")).to_be_in_viewport(ratio=1)
    page.reload()
    assert page.input_value("[name=reason]") == "A slip"
    go(page, "j")
    assert (sample.score("0003").automatic, sample.score("0003").override.comment) == (
        2.5,
        "A slip",
    )


def test_two_tas_get_different_answers_and_a_clash_loses_no_text(sample, serve, page):
    url, other = serve(sample), page.context.new_page()
    other.on("dialog", lambda dialog: dialog.accept())
    for tab in (page, other):
        tab.goto(f"{url}mark/hw01/next")
    assert [tab.inner_text("h1")[:2] for tab in (page, other)] == ["Ad", "Bo"]
    go(other, "k")
    page.keyboard.type("fcTheirs")
    go(page, "Control+Enter")
    other.keyboard.type("00cMine")
    other.keyboard.press("Control+Enter")
    expect(other.get_by_text("changed elsewhere")).to_be_in_viewport()
    other.reload()
    assert other.input_value("#comment") == "Theirs\nMine"
    assert (sample.score("0001").written, sample.score("0001").mark.comment) == (3, "Theirs")


def test_keys_and_saving_wait_for_a_chinese_input_method(sample, serve, page):
    visit(page, serve(sample), "Cy")
    keyboard = page.context.new_cdp_session(page)

    def press_while_composing(key, code):
        event = {"type": "rawKeyDown", "key": key, "code": code, "windowsVirtualKeyCode": 229}
        keyboard.send("Input.dispatchKeyEvent", event)

    press_while_composing("Process", "Digit2")  # the input method is on, outside any box
    press_while_composing("Process", "KeyC")
    saved(page)
    keyboard.send("Input.insertText", {"text": "很好，"})
    keyboard.send(
        "Input.imeSetComposition", {"text": "jielun", "selectionStart": 6, "selectionEnd": 6}
    )
    for key, code in [("1", "Digit1"), ("Escape", "Escape"), ("Enter", "Enter")]:
        press_while_composing(key, code)
    saved(page)
    assert (sample.score("0003").mark.comment, sample.score("0003").mark.lines) == (
        "很好，",
        [2, None],
    )
    keyboard.send("Input.insertText", {"text": "结论正确"})
    go(page, "Control+Enter")
    assert sample.score("0003").mark.comment == "很好，结论正确"


def test_text_notebooks_and_word_reports_are_laid_out_beside_the_worked_answer(sample, serve, page):
    url, widths = serve(sample), "images => images.map(image => image.naturalWidth)"
    visit(page, url, "Ada")
    assert page.inner_text("#written strong") == "结论："
    assert page.locator("#written th math").count() == 1
    for part in ("Doubling is", "A copy is added.", "Says why", "Next unmarked"):
        expect(page.get_by_text(part)).to_be_in_viewport()
    page.keyboard.press("w")
    go(page, "j")
    expect(page.locator("#worked")).to_be_hidden()
    assert page.inner_text(".hint code") == "double(0)"
    visit(page, url, "Fay")
    assert page.inner_text("#written pre").strip() == "chosen: 0.3"
    assert page.eval_on_selector_all("#written img", widths) == [7, 7]
    go(page, "k")
    assert page.eval_on_selector_all("#written img", widths) == [9]
    assert page.locator("#written td").all_inner_texts() == ["x", "3x"]
    go(page, "h")
    assert "By ▒▒▒" in page.inner_text("#written")
    go(page, "j")
    go(page, "j")
    assert "▒▒▒▒▒▒作业1.pdf" in page.inner_text("#written")


def test_a_photo_can_be_read_enlarged_and_turned(sample, serve, page):
    visit(page, serve(sample), "Ada")
    assert page.locator("#written img").bounding_box()["width"] > 500
    page.locator("#written img").click()
    photo = page.locator("#frame img")
    upright = photo.bounding_box()
    assert upright["height"] > upright["width"] > 1300
    page.keyboard.type("r+f")
    turned = photo.bounding_box()
    assert turned["width"] == pytest.approx(1.4 * upright["width"], abs=2)
    assert turned["height"] == pytest.approx(0.75 * turned["width"], abs=2)
    page.keyboard.press("Escape")
    expect(photo).to_be_hidden()
    assert page.locator("#marks :checked").count() == 0


def test_a_changed_answer_comes_first_and_nothing_moves(eventful, serve, page):
    visit(page, serve(eventful), "Bo")
    new = page.inner_text("#written")
    assert "attempt 2 · taken in 2" in new and "times two" in new and "I add two" not in new
    page.get_by_text("The version that was marked: attempt 1").click()
    assert "I add two" in page.inner_text("#before")
    line = page.locator("fieldset").first
    place = line.bounding_box()
    line.get_by_text("2", exact=True).click()
    saved(page)
    expect(page.locator("#doubt")).to_be_hidden()
    assert line.bounding_box() == place


def test_it_opens_on_what_is_left_and_a_question_is_answered_there(eventful, serve, page):
    page.goto(serve(eventful))
    expect(page.get_by_text("Left to mark: 9")).to_be_in_viewport()
    expect(page.get_by_text("Open questions: 2")).to_be_in_viewport()
    with page.expect_navigation():
        page.get_by_role("button", name="it is 0003's").click()
    assert "Open questions: 1" in page.inner_text("#state")
    assert eventful.score("0003").points == 3
    page.get_by_role("link", name="Explain").click()
    page.fill("#text", "That triples.")
    go(page, "Control+Enter")
    expect(page.get_by_text("saved", exact=True)).to_be_in_viewport()


def test_nothing_that_a_student_wrote_runs(tmp_path, serve, context):
    tag = "<img src=x onerror=alert(1)><script>alert(1)</script>"
    markup = f"\"'></textarea></title></pre>{tag}"
    svg = "<svg xmlns='http://www.w3.org/2000/svg' width='9' height='9' onload='alert(1)'/>"
    work = {
        "ada/hw01.py": f"{HW01}def double(x):\n    print({markup!r})\n    return {markup!r}\n",
        "ada/hw01.md": f"{markup}\n\n$\\text{{{tag}}}$ [a](javascript:alert(1)) ![](hw01.svg)",
        "ada/hw01.svg": svg,
        **{f"ada/hw01.{suffix}": f"{tag} {suffix}" for suffix in ("html", "pdf", "png")},
    }
    sample = SampleClass.graded(tmp_path, work, f"id,name\nada,{tag}\n")
    sample.mark("ada", 1, f"</textarea>{tag}")
    write_feedback(sample)
    dialogs = []
    # Without the policy, so that the escaping is shown to hold by itself.
    with context.browser.new_context(bypass_csp=True) as unguarded:
        page = unguarded.new_page()
        page.on("dialog", lambda dialog: (dialogs.append(dialog.message), dialog.dismiss()))
        page.goto((sample.root / "students/ada/feedback.html").as_uri())
        assert page.locator("script, img").count() == 0
        assert tag in page.inner_text("h1") and tag in page.inner_text("blockquote")
        visit(page, serve(sample), "ada")
        for place in ("h1", ".problem", ".code", "#comment"):
            assert tag in page.text_content(place)
        assert "<script>" in page.inner_text("#written .prose")
        assert page.locator("body script, [onerror], [href^=javascript]").count() == 0
        assert page.eval_on_selector(".prose img", "img => img.naturalWidth") == 9
        for name in ("hw01.svg", "hw01.html", "hw01.pdf", "hw01.png"):
            address = page.locator(".files a", has_text=name).evaluate("link => link.href")
            with page.expect_download() as download:
                page.evaluate("address => location.assign(address)", address)
            assert download.value.suggested_filename == name
    assert dialogs == []


def test_feedback_fits_a_phone_and_paper_and_needs_no_other_file(sample, page):
    sample.mark("0002", 1, "unbroken" * 40 + " $x^2$")
    write_feedback(sample, "--lang", "zh")
    requests, complaints = [], []
    page.on("request", lambda request: requests.append(request.url))
    page.on("console", lambda message: complaints.append(message.text))
    page.set_viewport_size({"width": 360, "height": 700})
    pages = [
        (sample.root / name).as_uri() for name in ("class.html", "students/0002/feedback.html")
    ]
    for address in pages:
        page.goto(address)
        assert page.evaluate("document.documentElement.scrollWidth") == 360
    assert (requests, complaints) == (pages, [])
    assert page.locator("blockquote math").is_visible()
    page.emulate_media(media="print")
    breaks = "parts => [...new Set(parts.map(part => getComputedStyle(part).breakAfter))]"
    assert page.eval_on_selector_all("h2, h3, h2 + .quiet, .checks", breaks) == ["avoid"]


def test_a_reload_after_next_unmarked_stays_on_that_answer(sample, serve, page):
    page.goto(f"{serve(sample)}mark/hw01/next")
    go(page, "Enter")
    page.reload()
    expect(page.locator("h1").first).to_contain_text("Bo Sample")
    go(page, "h")
    expect(page.locator("h1").first).to_contain_text("Student 2")
