from html.parser import HTMLParser

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from grader.pages import markdown, maths

SQUARED = "<msup><mi>x</mi><mn>2</mn></msup>"


def html(text):
    return markdown.to_html(text, {"plot.png": "/files/1"}.get)


@pytest.mark.parametrize("text", ["$x^2$", "so $ x^2 $ is", r"即\(x^2\)。", "| a |\n|-:|\n|$x^2$|"])
def test_inline_maths(text):
    assert f"<math>{SQUARED}</math>" in html(text)


@pytest.mark.parametrize(
    "text",
    [
        "$$x^2$$",
        r"so \[x^2\] holds",
        "so\n\\[\ny % why\n=\nx^2\n\\]",
        "- so\n  $$\n  y\n  - x^2\n  $$",
        "\\begin{align}\ny &= x^2\n\\end{align}",
        r"$$y \\ x^2 \tag{1}$$",
    ],
)
def test_displayed_maths(text):
    assert '<math display="block">' in html(text)
    assert SQUARED in html(text)


@pytest.mark.parametrize(
    ("formula", "bar"),
    [(r"$\|b\|$", "‖"), ("$|b|$", "|"), ("$ |b| $", "|"), (r"\(|b|\)", "|")],
)
def test_bars_in_a_formula_do_not_split_a_table(formula, bar):
    page = html(f"| {formula} | n |\n|--|--|\n| {formula} | 7 |")
    assert (page.count("<th>"), page.count("<math>"), page.count(bar)) == (2, 2, 4)
    assert "<td>7</td>" in page


@pytest.mark.parametrize("row", ["| $5 | $6 |", "|$5|$6|", "| a ($) | b ($) |", "| 5 $ | 6 $ |"])
def test_prices_are_cells_of_their_own(row):
    assert html(f"{row}\n|--|--|").count("<th>") == 2


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("**结论：**选择", "<strong>结论：</strong>选择"),
        ("选择**（较小的）**值", "选择<strong>（较小的）</strong>值"),
        ("取**0.3**时", "取<strong>0.3</strong>时"),
        ("*a* and **b**.", "<em>a</em> and <strong>b</strong>."),
        ("x**2 + y**2, (a)*b*c", "x**2 + y**2, (a)*b*c"),
        ('<div align="center"><IMG width=5 src="plot.png"/></div>', '<img src="/files/1" alt="">'),
        ("a<br>b", "a<br>\nb"),
        ("n<p and p>d", "n&lt;p and p&gt;d"),
    ],
)
def test_text_is_laid_out_as_its_writer_meant(text, expected):
    assert html(text) == f"<p>{expected}</p>\n"


def test_a_comment_keeps_its_lines_and_gains_maths():
    assert markdown.comment_to_html("# 1. <br>\n- $x^2$ `y`") == (
        f"# 1. &lt;br&gt;\n- <math>{SQUARED}</math> <code>y</code>"
    )


def test_what_cannot_be_drawn_is_shown_as_typed():
    assert html(r"$\nosuch{<b>}$") == '<p><code class="latex">\\nosuch{&lt;b&gt;}</code></p>\n'
    assert html("`$x$`") == "<p><code>$x$</code></p>\n"


@pytest.mark.parametrize(
    "latex",
    ["(" * 400, r"\def\a{" + "{" * 1900 + r"\a" + "}" * 1901 + r"\a", "x" * 4001],
    ids=["endless", "deep", "long"],
)
def test_a_formula_that_defeats_the_converter_costs_no_other(latex):
    assert maths.to_html(latex, is_display=False) == f'<code class="latex">{latex}</code>'
    assert maths.to_html("x^2", is_display=False) == f"<math>{SQUARED}</math>"


def test_once_its_time_is_spent_a_page_shows_formulas_as_typed(monkeypatch):
    monkeypatch.setattr(markdown, "_SECONDS_FOR_MATHS", -1)
    assert html("$x^2$") == '<p><code class="latex">x^2</code></p>\n'


def test_only_the_students_own_pictures_are_loaded_and_an_embedded_one_once():
    picture = "data:image/png;base64," + "A" * 10**6
    page = html(f"![](plot.png) ![](https://other.invalid/a.png) ![][a] ![][a]\n\n[a]: {picture}")
    assert page.count("<img") == 2
    assert '<img src="/files/1"' in page and f'<img src="{picture}"' in page


@pytest.mark.parametrize(
    "text",
    [
        "a" * 100_001,
        ">" * 30 + " lost",
        "- " * 30 + "lost",
        "|a" * 300 + "\n" + "|-" * 300 + "\na" * 300,
    ],
    ids=["long", "quotes", "lists", "table"],
)
def test_text_past_a_limit_is_refused_rather_than_cut(text):
    assert html(text) is None


PIECES = [
    *(
        "<script>",
        "<img src=x onerror=f()>",
        "<",
        ">",
        '"',
        "'",
        "&lt;",
        "&#60;",
        "\n",
        "\n\n",
        " ",
    ),
    *("$", "$$", r"\(", r"\)", "{", "}", "\\", r"\text{", r"\href{", r"\color{", r"\label{", "`"),
    *("[", "](", ")", "![", "javascript:f", "plot.png", "```", "|", "-", "\0", r"\begin{align}"),
]


@settings(max_examples=400)
@given(st.lists(st.sampled_from(PIECES), max_size=12).map("".join), st.sampled_from(["", "$"]))
def test_no_text_becomes_markup(text, delimiter):
    class Checker(HTMLParser):
        def handle_starttag(self, tag, attributes):
            prose = {"p", "a", "br", "hr", "pre", "code", "ul", "li", "blockquote", "h2", "img"}
            assert tag in prose or tag.startswith(("m", "t"))
            for name, value in attributes:
                assert not name.startswith("on") and name not in ("style", "id", "href")
                assert name != "src" or value == "/files/1"

    Checker().feed(str(html(delimiter + text + delimiter) or ""))


@pytest.mark.parametrize(
    "latex",
    [
        r"\begin{aligned} y &= x^2 \\ &= z \end{aligned} \tag{1}",
        r"\begin{bmatrix} x^2 \\ 1 \end{bmatrix} \tag*{式 1}",
        r"\begin{equation}\begin{split} y &= x^2 \\ &= z \end{split}\end{equation}",
        r"\begin{eqnarray*} y &=& x^2 \end{eqnarray*}",
        r"y &= x^2 \\ &= z",
        r"\mathop{\arg\min}\limits_{w} x^2",
        r"\large \text{test_mse} + \text{a\_b} = \mbox{b} \pmb{w} \part x^2 \partial y",
    ],
)
def test_latex_that_markdown_editors_accept_is_drawn(latex):
    assert SQUARED in html(f"$${latex}$$")


def test_an_equations_number_and_an_underscore_in_its_words_are_kept():
    page = html(r"$$\text{test_mse} \tag{1.2}$$")
    assert "test_mse" in page and "(1.2)" in page


def test_prices_in_a_sentence_keep_their_dollars():
    assert html("花了 $5 和 $10，即 $x^2$") == f"<p>花了 $5 和 $10，即 <math>{SQUARED}</math></p>\n"
    assert html("$1$ or 10$^2$").count("<math>") == 2


@pytest.mark.parametrize("path", ["屏幕截图 2026-10-18.png", r"C:\My files\plot (1).JPG"])
def test_a_pictures_path_may_hold_spaces(path):
    page = markdown.to_html(f"![a]({path}) (see b.png)", {path: "/files/1"}.get)
    assert page == '<p><img src="/files/1" alt="a"> (see b.png)</p>\n'
