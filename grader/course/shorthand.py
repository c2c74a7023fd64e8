"""Fills in what a spec may leave out, because the folder, the checks or the reference say it."""

from __future__ import annotations

import ast
import re
from pathlib import Path
from typing import Any

from grader.course.outline import definitions, parameters
from grader.results import add

Raw = dict[str, Any]  # YAML that is not validated yet, so any part may be of the wrong kind

_ARRAYS = re.compile(rb"numpy|pandas|scipy")


def complete(spec: Raw, folder: Path) -> None:
    checks, rubric = _records(spec.get("checks")), _records(spec.get("written"))
    spec.setdefault("id", folder.name)
    spec.setdefault("points", {"automatic": _total(checks), "written": _total(rubric)})
    functions = spec.setdefault("functions", {})
    if not isinstance(functions, dict):
        return
    for check in checks:
        if isinstance(name := check.get("function"), str):
            check.setdefault("id", name.lower().replace("_", "-").strip("-"))
            if name not in functions and _signature(name, {}, folder):
                functions[name] = {}
    has_arrays = any(map(spec.get, ("arrays", "indices", "tables"))) or _uses_arrays(folder)
    for name, function in functions.items():
        if isinstance(function, dict):
            function.setdefault("exact_shape", not has_arrays)
        if isinstance(function, dict) and "args" not in function:
            function["args"], optional = _signature(name, function, folder) or ([], [])
            function.setdefault("optional", optional)


def _uses_arrays(folder: Path) -> bool:
    files = folder.parents[1] / "reference" / f"{folder.name}.py", folder / "drivers.py"
    return any(_ARRAYS.search(file.read_bytes()) for file in files if file.is_file())


def _signature(name: str, function: Raw, folder: Path) -> tuple[list[str], list[str]] | None:
    """The reference's parameters or, with a driver, the driver's after `work`."""
    if driver := function.get("driver"):
        node = definitions(folder / "drivers.py").get(str(driver))
    else:
        node = definitions(folder.parents[1] / "reference" / f"{folder.name}.py").get(name)
    if not isinstance(node, ast.FunctionDef):
        return None
    required, optional = parameters(node)
    return required[bool(driver) :], optional


def _records(value: Any) -> list[Raw]:
    return [item for item in value if isinstance(item, dict)] if isinstance(value, list) else []


def _total(parts: list[Raw]) -> float:
    points = [part.get("points") for part in parts]
    return add(each for each in points if isinstance(each, int | float) and 0 < each < 1e9)
