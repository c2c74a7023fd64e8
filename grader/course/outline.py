"""Reads the reference's signatures without running it, so that a teacher writes each one once."""

from __future__ import annotations

import ast
import copy
import sys
from collections.abc import Collection, Iterator
from pathlib import Path

from grader.text import Language, Text, UserError

Definition = ast.FunctionDef | ast.ClassDef

_INSTRUCTIONS = Text(
    "Replace each `raise NotImplementedError` with your code. Keep the names and arguments.\n\n"
    "Read the statement:  grader show {id}\nCheck your work:     grader check {id}\n",
    "请把每处 `raise NotImplementedError` 换成你的代码，函数名和参数保持不变。\n\n"
    "查看题目：grader show {id}\n检查作业：grader check {id}\n",
)


def definitions(path: Path) -> dict[str, Definition]:
    """A module's functions and classes, with those that it imports from a sibling module."""
    found: dict[str, Definition] = {}
    for node in _parse(path):
        if isinstance(node, Definition):
            found[node.name] = node
        elif isinstance(node, ast.ImportFrom) and node.module:
            sibling = path.with_name(f"{node.module.removeprefix('reference.')}.py")
            theirs = {each.name: each for each in _parse(sibling) if isinstance(each, Definition)}
            for alias in node.names:
                if alias.name in theirs:
                    found[alias.asname or alias.name] = theirs[alias.name]
    return found


def parameters(function: ast.FunctionDef) -> tuple[list[str], list[str]]:
    """The names of its positional parameters: those without a default, and those with one."""
    names = [each.arg for each in (*function.args.posonlyargs, *function.args.args)]
    required = len(names) - len(function.args.defaults)
    return names[:required], names[required:]


def used_by_driver(drivers: Path, name: str) -> list[str]:
    """The names that a driver, or a helper beside it, takes from the student's work."""
    functions = {n: d for n, d in definitions(drivers).items() if isinstance(d, ast.FunctionDef)}
    reached, used = [name] * (name in functions), []
    for function in (functions[each] for each in reached):
        work = parameters(function)[0][:1]
        for node in ast.walk(function):
            if isinstance(node, ast.Attribute) and [ast.unparse(node.value)] == work:
                used.append(node.attr)
            elif isinstance(node, ast.Name) and node.id in functions and node.id not in reached:
                reached.append(node.id)
    return list(dict.fromkeys(used))


def derived_starter(reference: Path, names: Collection[str], language: Language) -> str:
    """The signatures alone. Docstrings and annotations stay behind, as they can give away how."""
    found = definitions(reference)
    blocks = [
        _stub(name, node, _constants(reference)) for name, node in found.items() if name in names
    ]
    if variables := [f"{name} = None" for name in names if name not in found]:
        blocks.insert(0, "\n".join(variables))
    head = f'"""{_INSTRUCTIONS[language].format(id=reference.stem)}"""'
    if imports := "\n".join(_package_imports(reference)):
        head += f"\n\n{imports}"
    return "\n\n\n".join([head, *blocks]) + "\n"


def _stub(name: str, node: Definition, constants: dict[str, ast.expr], indent: str = "") -> str:
    if isinstance(node, ast.ClassDef):
        methods = [
            _stub(each.name, each, constants, "    ")
            for each in node.body
            if isinstance(each, ast.FunctionDef)
            if not each.name.startswith("_") or each.name.endswith("__")
        ]
        return f"class {name}:\n" + ("\n\n".join(methods) or "    pass")
    arguments = copy.deepcopy(node.args)
    for each in ast.walk(arguments):
        if isinstance(each, ast.arg):
            each.annotation = None
    arguments.defaults = [constants.get(ast.unparse(each), each) for each in arguments.defaults]
    arguments.kw_defaults = [
        each and constants.get(ast.unparse(each), each) for each in arguments.kw_defaults
    ]
    kinds = {"property", "staticmethod", "classmethod"} & set(map(ast.unparse, node.decorator_list))
    lines = [f"@{kind}" for kind in kinds]
    lines += [f"def {name}({ast.unparse(arguments)}):", "    raise NotImplementedError"]
    return "\n".join(indent + line for line in lines)


def _constants(reference: Path) -> dict[str, ast.expr]:
    """What to write for a default that names something which the starter will not have."""
    found: dict[str, ast.expr] = {name: ast.Constant(None) for name in definitions(reference)}
    for node in _parse(reference):
        if isinstance(node, ast.Assign):
            found |= dict.fromkeys(map(ast.unparse, node.targets), node.value)
    return found


def _package_imports(reference: Path) -> Iterator[str]:
    """`import numpy as np`, but not `from numpy.linalg import eigh`, which is a hint."""
    own = {*sys.stdlib_module_names, "reference", "assignments", "grader"}
    for node in _parse(reference):
        for alias in node.names if isinstance(node, ast.Import) else ():
            if "." not in alias.name and alias.name not in own:
                yield f"import {ast.unparse(alias)}"


def _parse(path: Path) -> list[ast.stmt]:
    try:
        return ast.parse(path.read_bytes()).body if path.is_file() else []
    except SyntaxError as error:
        raise UserError(
            f"{path}:{error.lineno}: {error.msg}. Mend this file and run again.",
            f"{path}:{error.lineno}：{error.msg}。请修正该文件后重试。",
        ) from None
