"""Writes the first files of a course or of an assignment. Nothing is ever overwritten."""

from __future__ import annotations

import json
import sys
from pathlib import Path

import msgspec

from grader.course.folder import COURSE_PARTS, EXAMPLES, SETTINGS, course_files
from grader.course.load import bundled_root, load_course
from grader.course.spec import Id
from grader.course.yaml_file import ID_RULE
from grader.files import write_atomically
from grader.text import Language, Text, UserError

_RESERVED = {"assignments", "draws", "grader", "mistakes", "reference", "written"}

_SETTINGS = Text(
    "title: {{en: {title}}}\n"
    "packages: [numpy]  # what students may import, besides the standard library\n",
    "title: {{zh: {title}}}\npackages: [numpy]  # 除标准库外，学生可以导入的包\n",
)
_SPEC = Text("title: {en: The spread of some numbers}\n", "title: {zh: 一组数的极差}\n") + Text(
    """\
arrays: [values]
checks:
  - function: spread
    points: 2
    cases:
      - {with: {values: [3, -1, 7]}, expect: 8}
    draw: samples
"""
)
_STATEMENT = Text(
    "# The spread of some numbers\n\n"
    "Code: {{automatic}} points. Packages that you may import: {{packages}}.\n\n"
    "`spread(values)` returns the largest value of a vector minus the smallest.\n",
    "# 一组数的极差\n\n"
    "代码 {{automatic}} 分。可以导入的包：{{packages}}。\n\n"
    "`spread(values)` 返回向量的最大值与最小值之差。\n",
) + Text("\n```python\n>>> spread(np.array([2.0, 9.5, 4.0]))\n7.5\n```\n")
_REFERENCE = """\
def spread(values):
    return max(values) - min(values)
"""
_DRAWS = """\
def samples(rng):
    return [{"values": rng.normal(centre, 2, n)} for centre, n in [(-20, 2), (0, 5), (20, 9)]]
"""


def new_course(folder: Path, language: Language) -> None:
    _require_no_course(folder)
    title = json.dumps(folder.resolve().name, ensure_ascii=False)  # JSON's strings are YAML's too
    write_atomically(folder / SETTINGS, _SETTINGS[language].format(title=title).encode())
    (folder / "reference").mkdir(exist_ok=True)


def copy_bundled_course(folder: Path) -> None:
    _require_no_course(folder)
    source = bundled_root()
    for name in course_files(source, (*COURSE_PARTS, EXAMPLES)):
        write_atomically(folder / name, (source / name).read_bytes())


def new_assignment(root: Path, id: str, language: Language) -> list[Path]:
    course = load_course(root)
    try:
        id = msgspec.convert(id.strip(), Id)
    except msgspec.ValidationError:
        raise UserError(
            f"{id!r} cannot be an id. An id {ID_RULE.en}.", f"{id!r} 不能用作 id。id {ID_RULE.zh}。"
        ) from None
    if id in {*_RESERVED, *sys.stdlib_module_names, *course.settings.packages}:
        raise UserError(
            f"`{id}` is already the name of a Python module, which {id}.py would hide. "
            f"Choose another id, such as {id}1.",
            f"`{id}` 已是某个 Python 模块的名字，{id}.py 会遮蔽它。请换一个 id，例如 {id}1。",
        )
    files = {
        root / f"assignments/{id}/spec.yaml": _SPEC[language],
        root / f"assignments/{id}/statement.{language}.md": _STATEMENT[language],
        root / f"reference/{id}.py": _REFERENCE,
        root / f"reference/draws/{id}.py": _DRAWS,
    }
    for path in filter(Path.exists, files):
        raise UserError(
            f"{path} exists already. Choose another id.", f"{path} 已存在。请换一个 id。"
        )
    for path, text in files.items():
        write_atomically(path, text.encode())
    return list(files)


def _require_no_course(folder: Path) -> None:
    for part in (*COURSE_PARTS, EXAMPLES):
        if course_files(folder, [part]):
            raise UserError(
                f"{folder / part} holds files already. Give a new folder.",
                f"{folder / part} 中已有文件。请指定一个新目录。",
            )
