"""What a file's top-level statements define, use and import, found without running them."""

from __future__ import annotations

import ast
import re
from collections import defaultdict
from collections.abc import Iterator
from functools import cached_property, lru_cache
from typing import Any, NamedTuple

from grader.sandbox.skim import Definition, Skimmed, names_of, parsed, skim
from grader.sandbox.statements import Statement, Unparsed, first_line, is_stub

_WORD = re.compile(r"\w+")
_MUTATORS = {"append", "extend", "insert", "update", "add", "pop", "remove", "sort", "setdefault"}
_SCOPE = re.compile(r"\b(?:def|lambda|class|global)\b")


class Import(NamedTuple):
    module: str
    level: int  # the number of leading dots
    name: str  # what is taken from the module; "" for the module itself
    bound: str  # the name that it gets; `*` for a star import


class Uses(NamedTuple):
    names: set[str]  # variables, and attributes too, which may be those of an own module
    strings: set[str]  # which may name data files
    imports: list[Import]


class Part:
    """One top-level statement."""

    def __init__(self, statement: Skimmed, lines: list[str]) -> None:
        self.is_import = isinstance(statement, ast.Import | ast.ImportFrom)
        self.line = statement.lineno
        self._skimmed = statement
        self._lines = lines  # of the whole file

    @property
    def statement(self) -> Statement:
        return parsed(self._skimmed)

    @cached_property
    def text(self) -> str:
        return _text_of(self._skimmed, self._lines)

    @cached_property
    def binds(self) -> list[str]:
        return names_of(self._skimmed)

    @cached_property
    def is_stub(self) -> bool:
        return not isinstance(self._skimmed, Definition) and is_stub(self._skimmed)

    @cached_property
    def alters(self) -> set[str]:
        """Names whose value it may change in place, as `table[0] = 1` and `rows.append(1)` do."""
        is_definition = isinstance(self._skimmed, Definition | ast.FunctionDef | ast.ClassDef)
        if is_definition or self.is_import or isinstance(self.statement, Unparsed):
            return set()
        if self.text.startswith("exec("):
            return {"*"}
        return {
            node.value.id
            for node in ast.walk(self.statement)
            if isinstance(node, ast.Attribute | ast.Subscript) and isinstance(node.value, ast.Name)
            if isinstance(node.ctx, ast.Store) or getattr(node, "attr", "") in _MUTATORS
        }

    @cached_property
    def uses(self) -> Uses:
        if isinstance(self.statement, Unparsed):
            return Uses({*_WORD.findall(self.text)}, set(), [])
        nodes = _by_type(self.statement)
        read = {node.id for node in nodes[ast.Name]}
        if self._is_one_scope:
            looped = {name for each in nodes[ast.comprehension] for name in ast.walk(each.target)}
            stored = (node for node in nodes[ast.Name] if isinstance(node.ctx, ast.Store))
            read -= {node.id for node in stored if node not in looped}
            read -= {node.arg for node in nodes[ast.arg]}
        return Uses(
            read | {node.attr for node in nodes[ast.Attribute]},
            {node.value for node in nodes[ast.Constant] if isinstance(node.value, str)},
            [
                each
                for node in (*nodes[ast.Import], *nodes[ast.ImportFrom])
                for each in _imports(node)
            ],
        )

    @property
    def free_names(self) -> set[str]:
        """The names that it reads, and nowhere gives a value."""
        if isinstance(self.statement, Unparsed):
            return set()
        nodes = _by_type(self.statement)
        named = (ast.FunctionDef, ast.ClassDef, ast.ExceptHandler)
        bound = {node.id for node in nodes[ast.Name] if isinstance(node.ctx, ast.Store)}
        bound |= {node.arg for node in nodes[ast.arg]} | {it.bound for it in self.uses.imports}
        bound |= {node.name for kind in named for node in nodes[kind]}
        return {node.id for node in nodes[ast.Name]} - bound

    @property
    def _is_one_scope(self) -> bool:
        """Whether a name that it assigns can only be a local variable throughout."""
        if not isinstance(function := self.statement, ast.FunctionDef):
            return False
        is_plain = not (
            function.decorator_list or function.args.defaults or function.args.kw_defaults
        )
        return is_plain and len(_SCOPE.findall(self.text)) == 1


class Outline(NamedTuple):
    parts: list[Part]
    writes: set[str]  # the modules that its `%%writefile` cells write
    by_name: dict[str, list[Part]]  # the parts that give a name its value, or change it


@lru_cache(maxsize=32)  # a batch looks at one student's files in several selections
def outline(text: str, cell_starts: tuple[int, ...] = ()) -> Outline:
    program = skim(text, cell_starts)
    lines = text.split("\n")
    written = [statement for module in program.modules.values() for statement in module]
    parts = [Part(each, lines) for each in (*written, *program.statements)]
    by_name: dict[str, list[Part]] = {}
    for part in parts:
        for name in {*part.binds, *part.alters}:
            by_name.setdefault(name, []).append(part)
    return Outline(parts, {*program.modules}, by_name)


def _by_type(root: ast.AST) -> defaultdict[type, list[Any]]:
    """All the nodes under `root`. This takes a third of the time of `ast.walk`."""
    found = defaultdict(list)
    queue: list[Any] = [root]
    for node in queue:
        if type(node) is list:
            queue += node
        elif isinstance(node, ast.AST):
            found[type(node)].append(node)
            queue += vars(node).values()
    return found


def _text_of(statement: Skimmed, lines: list[str]) -> str:
    if isinstance(statement, ast.Import | ast.ImportFrom):
        return ast.unparse(statement)  # its line may import other names too
    first = statement.first_line if isinstance(statement, Definition) else first_line(statement)
    return "\n".join(line.rstrip() for line in lines[first - 1 : statement.end_lineno])


def _imports(node: ast.Import | ast.ImportFrom) -> Iterator[Import]:
    for alias in node.names:
        bound = alias.asname or alias.name.partition(".")[0]
        if isinstance(node, ast.Import):
            yield Import(alias.name, 0, "", bound)
        else:
            yield Import(node.module or "", node.level, alias.name, bound)
