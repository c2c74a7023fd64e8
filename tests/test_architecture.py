"""The two rules of docs/contributing.md that a change can break unnoticed."""

import ast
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


def test_the_engines_logic_names_nothing_of_the_course(course):
    names = [*course.assignments]
    names += [name for item in course.assignments.values() for name in item.spec.functions]
    pattern = re.compile(rf"\b({'|'.join(names)})\b")
    for module, tree in SOURCES.items():
        docstrings = {id(node.value) for node in ast.walk(tree) if isinstance(node, ast.Expr)}
        for node in ast.walk(tree):
            if isinstance(node, ast.Constant | ast.Name) and id(node) not in docstrings:
                assert not pattern.search(ast.unparse(node)), (module, node.lineno)
