"""The allowed packages are installed, and code that students get or must match uses no other."""

from __future__ import annotations

import ast
import importlib.util
from collections.abc import Iterator
from pathlib import Path

from grader.course.model import Course
from grader.sandbox.guest.packages import with_dependencies
from grader.staff.package import imported_packages
from grader.text import Text


def missing_packages(course: Course) -> Iterator[Text]:
    for name in course.settings.packages:
        package = name.partition(".")[0]
        if package not in course.settings.packages and package.isidentifier():
            yield Text(
                f"only a whole package can be allowed; write `{package}` for `{name}`",
                f"只能允许整个包；请把 `{name}` 写成 `{package}`",
            )
        elif not importlib.util.find_spec(package):
            yield Text(
                f"the allowed package `{name}` is not installed; install it, and list it by "
                "the name that is imported, such as `sklearn` for scikit-learn",
                f"允许使用的包 `{name}` 没有安装；请安装它，并按 import 时的名字列出，"
                "例如 scikit-learn 应写作 `sklearn`",
            )


def refused_imports(course: Course, path: Path) -> Iterator[Text]:
    """Even an unused one matters, since a starter passes it on and students then rely on it."""
    try:
        body = ast.parse(path.read_bytes()).body
    except (OSError, SyntaxError):
        return  # another test reports it
    allowed = {*with_dependencies(tuple(course.settings.packages)).importable, *course.assignments}
    for name in sorted(imported_packages(body) - allowed):
        yield Text(
            f"it imports `{name}`, which students may not; remove the import, or add `{name}` "
            "to `packages` in course.yaml",
            f"这里导入了学生不能使用的 `{name}`；请删去这条 import，或把 `{name}` 加入 "
            "course.yaml 的 `packages`",
        )
