"""Reads a page of the manual as the steps that its reader takes."""

import itertools
import re
import shlex
from typing import NamedTuple

from markdown_it import MarkdownIt

from tests.support import ROOT

PAGES = [*sorted(ROOT.glob("README*.md")), *sorted(ROOT.glob("docs/*.md"))]

_COMMAND = re.compile(r"(?ms)^(?:[^\n]*<<'END'\n.*?^END|\S[^\n]*)$")
_PROGRAM = re.compile(
    r"(\w+=\w+ )?(grader|pytest|pip|python3?|py|git|sudo|wsl|multipass|uname|jupyter) "
)
_PATTERN = re.compile(r"…|\b[A-Z]+\b|^(grader \w+|pytest --grade|python -m grader)$")
_ELSEWHERE = {
    r"sudo |wsl |multipass |uname |conda |py |jupyter ": "it sets up another system",
    r"git ": "it needs a course's own repository",
    r"python (-m )?benchmarks": "a benchmark",
}


class Command(NamedTuple):
    line: int
    text: str
    shown: str = ""  # what the page says that it prints
    is_inline: bool = False


class File(NamedTuple):
    line: int
    name: str
    text: str


def tokens(page):
    return MarkdownIt().enable("table").parse(page.read_text("utf-8"))


def spans(token):
    return [child.content for child in token.children or [] if child.type == "code_inline"]


def blocks(page, language):
    return [each.content for each in tokens(page) if each.type == "fence" and each.info == language]


def steps(page):
    """Each command, in a block or in a sentence, and each file that the reader is told to write.

    A `text` block right after a command is its output. Any other block is a file, if the
    paragraph before it starts with that file's path.
    """
    found = []
    parts = [token for token in tokens(page) if token.type in ("inline", "fence")]
    for before, token in itertools.pairwise(parts):
        line = token.map[0] + 1
        if token.type == "inline":
            found += [
                Command(line, it, is_inline=True) for it in spans(token) if _PROGRAM.match(it)
            ]
        elif token.info == "sh":
            for match in _COMMAND.finditer(token.content):
                found.append(
                    Command(line + 1 + token.content.count("\n", 0, match.start()), match[0])
                )
        elif token.info == "console":
            command, _, shown = token.content.removeprefix("$ ").partition("\n")
            found.append(Command(line + 1, command, shown))
        elif token.info == "text" and found and found[-1].line > before.map[0]:
            found[-1] = found[-1]._replace(shown=token.content)
        elif name := re.match(r"`(\w+/[\w/]+\.[\w.]+)` ", before.content):
            found.append(File(line, name[1], token.content))
    return found


def grader_words(text):
    """The arguments of each call of `grader` in a line of shell."""
    calls = re.findall(r"(?:^|&& |-m )grader ([^&#\n]*)", text)
    return [shlex.split(call) for call in calls]


def why_not_run(command):
    """The reason why a command cannot be tried here, if there is one."""
    if command.is_inline and _PATTERN.search(command.text):
        return "a pattern or a name"
    return next((why for start, why in _ELSEWHERE.items() if re.match(start, command.text)), None)
