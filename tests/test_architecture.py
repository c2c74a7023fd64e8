"""The two rules of docs/contributing.md that a change can break unnoticed."""

import ast
import copy
import re
from graphlib import TopologicalSorter

from tests.support import ROOT

SOURCES = {
    ".".join(path.relative_to(ROOT).with_suffix("").parts): ast.parse(path.read_bytes())
    for path in (ROOT / "grader").rglob("*.py")
}


def imports_of(tree):
    for node in ast.walk(tree):
        if isinstance(node, ast.ImportFrom) and node.module.startswith("grader"):
            for alias in node.names:
                yield name if (name := f"{node.module}.{alias.name}") in SOURCES else node.module


def test_no_module_or_package_imports_itself_by_any_route():
    modules = {name: set(imports_of(tree)) for name, tree in SOURCES.items()}
    packages = {}
    for name, imported in modules.items():
        own = name.split(".")[1]
        packages.setdefault(own, set()).update({other.split(".")[1] for other in imported} - {own})
    assert {"course", "sandbox"} <= packages["judge"]
    for graph in (modules, packages):
        TopologicalSorter(graph).prepare()  # raises on a cycle


def test_the_engine_knows_nothing_of_this_course(course):
    names = [
        name for item in course.assignments.values() for name in (item.id, *item.spec.functions)
    ]
    for module, tree in copy.deepcopy(SOURCES).items():
        for node in ast.walk(tree):
            if isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant):
                node.value.value = ""  # a docstring may give an example
        assert not re.findall(rf"\b({'|'.join(names)}|intercept)\b", ast.unparse(tree)), module
