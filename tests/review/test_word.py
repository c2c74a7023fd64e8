import re

import pytest

from grader.review import word
from grader.review.word import read_word
from tests.review.word_files import docx, drawing, paragraph, picture, png, run, table


def m(text):
    return f"<m:r><m:t>{text}</m:t></m:r>"


def equation(content):
    report = read_word(docx(paragraph(f"<m:oMath>{content}</m:oMath>")))
    return re.sub(r'</?(mrow|p|math)>| \w+="\w+"', "", report.html)


def test_text_tables_and_pictures_keep_their_order():
    report = read_word(docx(paragraph(run("结论")), table("alpha", "0.3"), paragraph(picture())))
    assert report.warning is None
    assert report.html.startswith(
        "<p>结论</p><table><tr><td><p>alpha</p></td><td><p>0.3</p></td></tr></table>"
        '<p><img alt="" src="data:image/png;base64,iVBOR'
    )


@pytest.mark.parametrize(
    ("omml", "mathml"),
    [
        (m("y=2.5-x"), "<mi>y</mi><mo>=</mo><mn>2.5</mn><mo>−</mo><mi>x</mi>"),
        (
            f"<m:f><m:fPr/><m:num>{m(1)}</m:num><m:den>{m('n')}</m:den></m:f>",
            "<mfrac><mn>1</mn><mi>n</mi></mfrac>",
        ),
        (
            f"<m:sSup><m:e><m:d><m:e>{m('x')}</m:e></m:d></m:e><m:sup>{m(2)}</m:sup></m:sSup>",
            "<msup><mo>(</mo><mi>x</mi><mo>)</mo><mn>2</mn></msup>",
        ),
        (
            f'<m:nary><m:naryPr><m:chr m:val="∑"/></m:naryPr><m:sub>{m("i")}</m:sub></m:nary>',
            "<munderover><mo>∑</mo><mi>i</mi></munderover>",
        ),
        (m("&lt;b&gt;"), "<mo>&lt;</mo><mi>b</mi><mo>&gt;</mo>"),
    ],
)
def test_equations_are_typeset(omml, mathml):
    assert equation(omml) == mathml


@pytest.mark.parametrize(
    "part",
    [drawing("<c:chart/>"), picture("emf"), "<m:oMath><m:sPre/></m:oMath>"],
    ids=["chart", "MathType", "equation"],
)
def test_what_cannot_be_shown_is_marked_in_its_place(part):
    report = read_word(docx(paragraph(run("See"), part, run("here"))))
    assert re.sub("<.*?>", "", report.html) == "See[…]here"
    assert "cannot be shown here (1)" in report.warning.en


def test_nothing_of_the_students_becomes_markup_and_names_are_blanked():
    link = f'<w:hyperlink r:id="link">{run("&lt;script&gt; Ada")}</w:hyperlink>'
    report = read_word(docx(paragraph(link)), lambda text: text.replace("Ada", "_"))
    assert report.html == "<p>&lt;script&gt; _</p>"


def test_one_picture_used_many_times_cannot_swell_the_page(monkeypatch):
    monkeypatch.setattr(word, "MAX_PICTURE_BYTES", 3 * len(png()) + 1)
    report = read_word(docx(paragraph(picture() * 5)))
    assert (report.html.count("<img"), "(2)" in report.warning.en) == (3, True)


@pytest.mark.parametrize(
    ("data", "reason"),
    [
        (b"\xd0\xcf\x11\xe0", "damaged or locked"),
        (docx("<w:p>"), "damaged"),
        (docx("<w:p>" * 5000 + "</w:p>" * 5000), "damaged"),
        (docx("<w:p/>" * 2**20), "too large"),
    ],
    ids=["locked", "cut", "deep", "bomb"],
)
def test_a_file_that_cannot_be_opened_says_so(data, reason):
    report = read_word(data)
    assert (report.html, reason in report.warning.en) == (None, True)
