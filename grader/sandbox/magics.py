"""Turns IPython's own syntax into Python that defines the same names.

Shell commands and most magics define nothing, so they become `pass`. Line numbers never change.
"""

from __future__ import annotations

import re

# A whole logical line that can only be IPython's: `!ls`, `%time f()`, `x = !ls` or `np.mean?`.
ESCAPED = re.compile(
    r"(?P<indent>[ \t]*+)(?P<target>[\w.,() \t]++=[ \t]*+(?=[%!]))?"
    r"(?P<command>[%!?/,;](?:\\\n|.)*+|[\w.*]++\?\??[ \t]*+$)",
    re.MULTILINE,
)

_WITHOUT_PERCENT = re.compile(
    r"(?:pip3?|conda|cd|ls|cat|mkdir|cp|mv|rm|matplotlib|pylab|load_ext|run|time|timeit)"
    r"[ \t]+(?![=(\[,])\S"
)
_LINE_MAGIC = re.compile(r"%(\w+)[ \t]*(.*)", re.DOTALL)
_CELL_MAGIC = re.compile(r"(?:[ \t]*+(?:#.*+)?\n)*+[ \t]*+(%%(\w+|!)(.*))")
_PROMPT = re.compile(r"^[ \t]*(?:>>>|\.\.\.:?|In \[\d+\]:)(?: |$)", re.MULTILINE)
_FIRST_CODE = re.compile(r"^([ \t]*+)[^\s#]", re.MULTILINE)
_COLAB_CELL = re.compile(
    r"^(# Commented out IPython magic.*\n)# %%(?:time|capture)\b.*((?:\n#(?: .*)?$)*)", re.MULTILINE
)
_RUN_THEIR_BODY = ("time", "capture", "prun")


def cell_magic(cell: str) -> tuple[str, list[str], str]:
    """The cell's `%%name`, or "" if its body simply runs; its arguments; and the body."""
    while match := _CELL_MAGIC.match(cell):
        if match[2] not in _RUN_THEIR_BODY:
            return match[2], match[3].split(), cell[match.end() + 1 :]
        cell = cell[: match.start(1)] + cell[match.end() :]
    return "", [], cell


def without_prompts_and_indent(cell: str) -> str:
    """IPython accepts a cell that was pasted from a console, or from inside a block."""
    if (first := _FIRST_CODE.search(cell)) and _PROMPT.match(cell, first.start()):
        cell = _PROMPT.sub("", cell)
    indent = first[1] if (first := _FIRST_CODE.search(cell)) else ""
    return "\n".join(line.removeprefix(indent) for line in cell.split("\n"))


def with_colab_cells_restored(script: str) -> str:
    """Colab's "Download .py" turns the whole of a `%%time` cell into comments."""
    return _COLAB_CELL.sub(lambda cell: cell[1] + re.sub(r"\n# ?", "\n", cell[2]), script)


def as_python(line: str) -> str:
    """One logical line, which is left as it is unless it is IPython's."""
    match = ESCAPED.match("%" + line if _WITHOUT_PERCENT.match(line) else line)
    if not match:
        return line
    target = match["target"] or ""
    magic = _LINE_MAGIC.match(match["command"].replace("\\\n", " "))
    code = (magic and line_magic(magic[1], magic[2])) or ("[]" if target else "pass")
    return match["indent"] + target + code + "\n" * line.count("\n")


def line_magic(name: str, arguments: str) -> str:
    """The Python that `%name arguments` stands for; "" if it defines nothing."""
    if name == "time":
        return arguments
    if name == "pylab":
        return "from pylab import *"
    if name == "run" and (files := [word for word in arguments.split() if word[0] != "-"]):
        module = re.sub(r"\.(py|ipynb)$", "", files[0].strip("'\"").removeprefix("./"))
        if all(part.isidentifier() for part in module.split("/")):
            return f"from {module.replace('/', '.')} import *"
    return ""
