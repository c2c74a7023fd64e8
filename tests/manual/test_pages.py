"""What can be checked of the manual without running it: its options, links and file names."""

import re

import click
import pytest

from grader.cli.commands import grader
from tests.manual.pages import (
    PAGES,
    Command,
    File,
    grader_words,
    spans,
    steps,
    tokens,
    why_not_run,
)
from tests.manual.scenes import SCENES
from tests.support import ROOT, write

each_page = pytest.mark.parametrize(
    "page", [*PAGES, ROOT / "CHANGELOG.md"], ids=lambda page: page.name
)
CONTEXT = click.Context(grader)


def options_of(name):
    command = grader.get_command(CONTEXT, name)
    commands = [command, *getattr(command, "commands", {}).values()]
    return {o for each in commands for p in each.params for o in p.opts if o.startswith("--")}


def commands_of(page):
    return [step for step in steps(page) if isinstance(step, Command)]


def test_a_page_is_read_as_its_reader_would(tmp_path):
    text = (
        "# Title\n\n`a/b.py` holds:\n\n```python\nx = 1\n```\n\n"
        "```sh\ncat > c <<'END'\n1\nEND\ngrader check\n```\n\n```text\n8 / 8\n```\n\n"
        "Or run `grader status class`, which `batch` suggests.\n"
    )
    assert steps(write(tmp_path, {"page.md": text}) / "page.md") == [
        File(5, "a/b.py", "x = 1\n"),
        Command(10, "cat > c <<'END'\n1\nEND"),
        Command(13, "grader check", "8 / 8\n"),
        Command(20, "grader status class", is_inline=True),
    ]


@each_page
def test_each_command_and_option_exists(page):
    for command in commands_of(page):
        for name, *words in grader_words(command.text):
            if name != "COMMAND":
                assert {word for word in words if word.startswith("--")} <= options_of(name), (
                    command
                )
        for script in re.findall(r"benchmarks[/.](\w+)", command.text):
            assert (ROOT / f"benchmarks/{script}.py").is_file(), command


def test_each_page_with_a_command_to_run_is_followed():
    busy = [page for page in PAGES if not all(map(why_not_run, commands_of(page)))]
    names = {page.relative_to(ROOT).as_posix() for page in busy}
    assert names - SCENES.keys() <= {"docs/figures.md"}  # whose commands are the benchmarks


@each_page
def test_each_link_leads_somewhere(page):
    children = [child for token in tokens(page) for child in token.children or []]
    for link in (child.attrs.get("href") or child.attrs.get("src") for child in children):
        if link and not link.startswith("https://"):
            file, _, anchor = link.partition("#")
            target = page.parent / file if file else page
            assert target.exists(), link
            if anchor:
                headings = re.findall(r"(?m)^#+ (.*)", target.read_text("utf-8").lower())
                assert anchor in [re.sub(r"[^\w -]", "", h).replace(" ", "-") for h in headings], (
                    link
                )


def test_the_walk_through_the_code_names_files_that_exist():
    names = [span for token in tokens(ROOT / "docs/contributing.md") for span in spans(token)]
    paths = [name for name in names if re.fullmatch(r"[\w./]+(\.py|/)", name)]
    assert len(paths) > 30
    folders = [ROOT, ROOT / "grader", ROOT / "grader/sandbox"]
    assert [path for path in paths if not any((each / path).exists() for each in folders)] == []


def test_the_reference_gives_each_command_exactly_its_options():
    text = (ROOT / "docs/reference.md").read_text("utf-8")
    names = grader.list_commands(CONTEXT)
    given = {name: set() for name in names}
    for name, row in re.findall(r"(?m)^\| `([a-z]+)\b(.*)", text):
        if name in names:
            given[name] |= set(re.findall(r"--[a-z-]+", row))
    for option, takers in re.findall(r"(?m)^\| `(--[a-z]+).*\| (.*) \|$", text):
        listed = set(re.findall(r"`(\w+)`", takers))
        for name in set(names) - listed if takers.startswith("all") else listed:
            given[name].add(option)
    assert given == {name: options_of(name) for name in names}
