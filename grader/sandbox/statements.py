"""Cuts a script or a notebook into top-level statements that can run, and fail, one at a time.

Nothing is run here, so the grader also uses it to see what a file defines.
"""

from __future__ import annotations

import ast
import contextlib
import copy
import re
import warnings
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from grader.sandbox import magics

MAX_SYNTAX_ERRORS = 100  # in one script or cell; the rest of it then counts as one more
_CHARACTERS_PER_ERROR = 20_000  # a long statement counts as several, since it is read again

_TOKEN = re.compile(
    r"""\#[^\n]*+ | \\\n | [][(){}\n]
    | (?P<triple>"{3}|'{3}) (?:\\.|(?!(?P=triple)).)*+ (?P=triple)?
    | (?P<quote>["']) (?:\\.|(?!(?P=quote))[^\n])*+ (?P=quote)?""",
    re.VERBOSE | re.DOTALL,
)
_STARTS_STATEMENT = re.compile(r"(?!(?:else|elif|except|finally)\b)[^\s#)\]}]")
_FRESH_START = re.compile(
    r"\n(?=(?:def|class|import) |@\w|from \S+ import "
    r"|(?:try|if|for|while|with)\b.*:$|\w+ = .*[^,\s]$)",
    re.MULTILINE,
)
_PREAMBLE = re.compile(r"(?:[ \t]*+(?:[@#].*+)?\n)++")
_DEFINES = re.compile(r"^(?:def|class)[^\S\n]+(\w+)|^(\w+)[ \t]*=(?!=)", re.MULTILINE)
_HEAD = re.compile(  # of `from a import b；`, `a，b = 1` or `Def f(x):`
    r"(?:.*\bimport\b(?P<imported>.+)|(?P<assigned>[\w,， \t]+)[=＝]"
    r"|[ \t]*\w+\s+(?P<function>\w+)[(（])"
)
_STUB = re.compile(r"raise NotImplementedError(\(.*\))?")


class Unparsed(NamedTuple):
    """A top-level statement with a syntax error."""

    lineno: int
    end_lineno: int
    error: SyntaxError
    names: list[str]  # those that it seems to define


Statement = ast.stmt | Unparsed


class Program(NamedTuple):
    statements: list[Statement]
    modules: dict[str, list[Statement]]  # by name, those that its `%%writefile` cells write
    data: dict[str, str]  # the other files that they write


def parse(text: str, cell_starts: Sequence[int] = ()) -> Program:
    """`cell_starts` holds the first line of each cell, for a notebook."""
    program = Program([], {}, {})
    with warnings.catch_warnings(action="ignore"):  # such as one about "\d" in a string
        if cell_starts:
            lines = text.split("\n")
            for start, end in zip(cell_starts, [*cell_starts[1:], len(lines) + 1], strict=True):
                _add_cell(program, "\n".join(lines[start - 1 : end - 1]), start)
        else:
            for statement in _parse_block(magics.with_colab_cells_restored(text), 1):
                _add_exported(program, statement)
    return program._replace(statements=[*_split_imports(_without_stubs(program.statements))])


def first_line(statement: Statement) -> int:
    """Where it begins, with its decorators."""
    return min(node.lineno for node in (statement, *getattr(statement, "decorator_list", ())))


def bound_names(statement: Statement) -> list[str]:
    """The top-level names that the statement defines; `*` for a star import."""
    if isinstance(statement, Unparsed):
        return statement.names
    names = []
    nodes: list[ast.AST] = [statement]
    for node in nodes:
        if isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef | ast.ClassDef):
            names.append(node.name)
        elif isinstance(node, ast.alias):
            names.append(node.asname or node.name.partition(".")[0])
        elif isinstance(node, ast.Name) and not isinstance(node.ctx, ast.Load):
            names.append(node.id)
        elif not isinstance(node, ast.Call | ast.Lambda | ast.comprehension):
            nodes += ast.iter_child_nodes(node)
    return names


def is_stub(statement: Statement) -> bool:
    """Whether it is a function that only raises NotImplementedError."""
    if not isinstance(statement, ast.FunctionDef) or not isinstance(statement.body[-1], ast.Raise):
        return False
    *before, last = statement.body
    return all(map(_is_constant, before)) and bool(_STUB.fullmatch(ast.unparse(last)))


def is_optional(statement: Statement) -> bool:
    """Whether it is an import from a `try` block, whose failure the student expects."""
    return hasattr(statement, "is_optional")


def _is_constant(statement: ast.stmt) -> bool:
    return isinstance(statement, ast.Expr) and isinstance(statement.value, ast.Constant)


def _add_cell(program: Program, cell: str, line: int) -> None:
    magic, arguments, body = magics.cell_magic(magics.without_prompts_and_indent(cell))
    if not magic:
        program.statements.extend(_parse_block(magics.without_prompts_and_indent(body), line))
    elif magic in ("writefile", "file") and arguments:
        name = arguments[-1].strip("'\"").removeprefix("./")
        appends = arguments[0] in ("-a", "--append")
        if name.endswith(".py"):
            module = name.removesuffix(".py").replace("/", ".")
            earlier = program.modules.get(module, []) if appends else []
            first = line + cell.count("\n") - body.count("\n")
            program.modules[module] = [*earlier, *_split_imports(_parse_block(body, first))]
        else:
            earlier_text = program.data.get(name, "") if appends else ""
            program.data[name] = earlier_text + body.removesuffix("\n") + "\n"


def _add_exported(program: Program, statement: Statement) -> None:
    """Jupyter's export to a script writes each magic as a call, on one line."""
    match getattr(statement, "value", None):
        case ast.Call(ast.Attribute(attr="run_cell_magic" | "run_line_magic"), args):
            texts = [str(arg.value) for arg in args if isinstance(arg, ast.Constant)]
        case _:
            texts = []
    if len(texts) not in (2, 3):
        program.statements.append(statement)
        return
    targets = "".join(f"{ast.unparse(each)} = " for each in getattr(statement, "targets", []))
    magic = "%" * (len(texts) - 1) + f"{texts[0]} " + "\n".join(texts[1:])
    inner, line = program._replace(statements=[]), statement.lineno
    _add_cell(inner, targets + magic, line)
    program.statements.extend(_moved_to(line, part) for part in inner.statements)
    for parts in program.modules.values():
        parts[:] = [_moved_to(line, part) if part.lineno > line else part for part in parts]


def _moved_to(line: int, statement: Statement) -> Statement:
    if isinstance(statement, Unparsed):
        statement.error.lineno = line
        return statement._replace(lineno=line, end_lineno=line)
    for node in ast.walk(statement):
        if hasattr(node, "lineno"):
            vars(node).update(lineno=line, end_lineno=line, col_offset=0, end_col_offset=0)
    return statement


def _parse_block(text: str, line: int) -> list[Statement]:
    """`line` is the number of the text's first line."""
    with contextlib.suppress(SyntaxError):
        return [*_parse_python(text, line)]
    found: list[Statement] = []
    start = errors = 0
    while start < len(text):
        lines = list(_lines_of_statement(text, start))
        chunk = "".join(lines)
        try:
            found += _parse_python(chunk, line)
        except SyntaxError:
            try:
                found += _parse_python("".join(map(magics.as_python, lines)), line)
            except SyntaxError as error:
                # An unclosed bracket or quote must not swallow the statements after it.
                errors += 1 + len(chunk) // _CHARACTERS_PER_ERROR
                if errors > MAX_SYNTAX_ERRORS:
                    chunk = text[start:]
                elif fresh := _FRESH_START.search(chunk, _past_preamble(chunk)):
                    chunk = chunk[: fresh.end()]
                found.append(_unparsed(chunk, line, error))
        start += len(chunk)
        line += chunk.count("\n")
    return found


def _past_preamble(chunk: str) -> int:
    """Where a statement begins, after any comments and decorators."""
    return match.end() if (match := _PREAMBLE.match(chunk)) else 0


def _unparsed(chunk: str, line: int, error: SyntaxError) -> Unparsed:
    last = line + chunk.rstrip().count("\n")
    if (error.lineno or line) > last:  # a quote was closed by a later statement's: look again
        try:
            _parse_python(chunk, line)
        except SyntaxError as nearer:
            error = nearer
    error.lineno = min(error.lineno or line, last)
    names = ["".join(names) for names in _DEFINES.findall(chunk)]
    if not names and (head := _HEAD.match(chunk, _past_preamble(chunk))):
        names = re.findall(r"\w+|\*", head["imported"] or head["assigned"] or head["function"])
    return Unparsed(line, last, error, names)


def _parse_python(text: str, line: int) -> list[ast.stmt]:
    try:
        tree = ast.parse(text)
    except SyntaxError as error:
        error.lineno = (error.lineno or 1) + line - 1
        error.msg = re.sub(r" on line \d+| \(detected at line \d+\)", "", error.msg)  # of `text`
        raise
    except (ValueError, RecursionError, MemoryError) as error:  # a null byte, or deep nesting
        raise SyntaxError(str(error) or "too deeply nested", ("", line, 1, "")) from None
    return (ast.increment_lineno(tree, line - 1) if line > 1 else tree).body


def _lines_of_statement(text: str, start: int) -> Iterator[str]:
    """The logical lines of the top-level statement at `start`, with the comments after it."""
    has_begun = False
    while start < len(text) and not (has_begun and _STARTS_STATEMENT.match(text, start)):
        line = text[start : _end_of_line(text, start)]
        yield line
        has_begun = has_begun or line.lstrip()[:1] not in ("", "#", "@")
        start += len(line)


def _end_of_line(text: str, start: int) -> int:
    if escaped := magics.ESCAPED.match(text, start):
        return escaped.end() + 1
    depth = 0
    for token in _TOKEN.finditer(text, start):
        depth += (token[0] in "([{") - (token[0] in ")]}")
        if token[0] == "\n" and (depth <= 0 or text.startswith("def ", token.end())):
            return token.end()
    return len(text)


def _without_stubs(body: list[Statement]) -> list[Statement]:
    """The starter's empty function never undoes an answer that was pasted above or below it."""
    stubs = {at for at, statement in enumerate(body) if is_stub(statement)}
    answered = {
        name
        for at, statement in enumerate(body)
        if stubs and at not in stubs
        if isinstance(statement, ast.FunctionDef | ast.ImportFrom | Unparsed)
        for name in bound_names(statement)
    }
    return [
        statement
        for at, statement in enumerate(body)
        if at not in stubs or answered.isdisjoint(bound_names(statement))
    ]


def _split_imports(body: Sequence[Statement]) -> Iterator[Statement]:
    """`import pandas, numpy` must still bring NumPy, and so must the two in one `try`."""
    for statement in body:
        if isinstance(statement, ast.Import | ast.ImportFrom):
            for name in statement.names:
                single = copy.copy(statement)
                single.names = [name]
                yield single
            continue
        if isinstance(statement, ast.Try):
            for part in _split_imports(statement.body):
                if isinstance(part, ast.Import | ast.ImportFrom):
                    vars(part)["is_optional"] = True
                    yield part
        yield statement
