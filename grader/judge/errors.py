"""Puts into words why student code gave no answer."""

from __future__ import annotations

import difflib
import re
import signal
import unicodedata
from collections.abc import Collection, Iterable, Mapping

from grader.results import Note, Place
from grader.sandbox.limits import MB, MEMORY_BYTES
from grader.sandbox.wire import Absent, Died, Error, Line, Outcome, Raised
from grader.submission.source import Source
from grader.text import Text, sentences

_MAX_NOTES = 8
_SKIPPED = Text("Skipped, at no cost.", "已跳过，不扣分。")
_NOT_PERMITTED = Text(
    "Graded code may not start processes, use the network, or reach files outside its own folder.",
    "被评分的代码不能启动进程、访问网络，也不能读写自己目录之外的文件。",
)
_ASCII_TWINS = str.maketrans("“”‘’。、【】—–−×÷", "\"\"''.,[]---*/")


def place_of(line: Line | None, sources: Mapping[str, Source]) -> Place | None:
    return sources[line[0]].place(line[1]) if line and line[0] in sources else None


def label_of(line: Line, sources: Mapping[str, Source]) -> Text:
    """What goes before a remark on one line."""
    place = place_of(line, sources)
    label = place.label if place else Text(f"Line {line[1]}", f"第 {line[1]} 行")
    return Text(f"{label.en}: ", f"{label['zh']}：")


def describe_error(error: Error, sources: Mapping[str, Source], timeout: float) -> Text:
    place = place_of(error.frames[-1], sources) if error.frames else None
    what = _what_happened(error, place, timeout)
    if not error.lost_name or not place or error.column:
        return what
    name, where = error.lost_name[:60], place.label
    because = Text(
        f"It needs `{name}`, which was never defined because {where.en} failed.",
        f"它需要 `{name}`，但 {where['zh']} 执行失败，该名字未被定义。",
    )
    return sentences([because, what])


def skipped_notes(
    failed: Mapping[Line, Error | Died],
    outcomes: Iterable[Outcome],
    sources: Mapping[str, Source],
    timeout: float,
) -> list[Note]:
    """A note for each top-level statement that failed, unless one of `outcomes` is its doing."""
    errors = [outcome.error for outcome in outcomes if isinstance(outcome, Raised)]
    causes = {line for error in errors if error.lost_name for line in error.frames}
    refused = {error.package for error in errors if error.package}
    notes = []
    for line, problem in failed.items():
        if isinstance(problem, Died):
            why = describe_death(problem, timeout)
        elif problem.lost_name or problem.package in refused:
            continue  # it only follows from a failure that is told already
        else:
            why = describe_error(problem, sources, timeout)
        if line not in causes:
            notes.append(Note(sentences([_SKIPPED, why]), place_of(line, sources)))
    return notes[:_MAX_NOTES]


def describe_death(died: Died, timeout: float) -> Text:
    if died.reason == "timeout":
        return _too_slow(timeout)
    if died.reason == "disk":
        return Text("It wrote too many files, and was stopped.", "它写入的文件过多，已被终止。")
    if died.code >= 0:
        return Text(
            f"It ended the Python process (exit code {died.code}). Return the answer instead.",
            f"它直接结束了 Python 进程（退出码 {died.code}）。请改为返回结果。",
        )
    name = signal.strsignal(-died.code)
    return Text(f"It crashed the Python process ({name}).", f"它使 Python 进程崩溃（{name}）。")


def describe_absence(
    function: str, signature: str, absent: Absent, source: Source, graded: Collection[str]
) -> Text:
    if absent.is_stub:
        return Text(f"{signature} is not written yet.", f"{signature} 还没有写。")
    file = source.file
    is_driven = signature == function  # a driver may want a class
    kind = Text("function or class", "函数或类") if is_driven else Text("function", "函数")
    parts = [Text(f"{file} has no {kind.en} {signature}.", f"{file} 中没有{kind.zh} {signature}。")]
    near = _nearest_name(function, absent, graded)
    if near in absent.functions or (near and is_driven):
        parts.append(Text(f"The nearest name is `{near}`.", f"最接近的名字是 `{near}`。"))
    elif absent.classes and not is_driven:
        name = (near or absent.classes[0])[:60]
        parts.append(
            Text(
                f"It has the class `{name}`: add the plain function, which may use it.",
                f"文件中有类 `{name}`：请按上述签名补一个普通函数，函数里可以使用这个类。",
            )
        )
    elif re.search(rf"^\s*(def\s+{function}\b|{function}\s*=[^=])", source.text, re.MULTILINE):
        parts.append(
            Text(
                "The name is in the file. It counts only if its `def` runs outside any class or "
                "function, and the name is not given to anything else.",
                "文件里有这个名字。但它的 `def` 必须在所有类和函数之外执行，"
                "而且这个名字不能再被赋成别的值。",
            )
        )
    return sentences(parts)


def _nearest_name(function: str, absent: Absent, graded: Collection[str]) -> str:
    """Another assignment's function is not a misspelling of this one."""
    names = [name for name in absent.functions if name not in graded] + absent.classes
    by_lower = {name.lower(): name for name in names[:500] if len(name) <= 60}
    close = difflib.get_close_matches(function.lower(), by_lower, 1, cutoff=0.5)
    return by_lower[close[0]] if close else ""


def _what_happened(error: Error, place: Place | None, timeout: float) -> Text:
    kinds = error.kinds or ["Exception"]
    if error.column and place:
        return _syntax_error(error, place)
    if error.package:
        return Text(
            f"`{error.package}` is neither a file of yours nor a package that the course allows.",
            f"`{error.package}` 既不是你的文件，也不是本课程允许使用的包。",
        )
    if "OutOfTime" in kinds:
        return _too_slow(timeout)
    if "Stopped" in kinds:
        return Text("That line had to be stopped.", "该语句已被终止。")
    if "MemoryError" in kinds:
        limit = MEMORY_BYTES // MB
        return Text(f"It ran out of memory (limit {limit} MB).", f"内存不足（上限 {limit} MB）。")
    if "RecursionError" in kinds:
        return Text("It recursed without end (RecursionError).", "递归没有终止（RecursionError）。")
    if "SystemExit" in kinds:
        return Text("It called sys.exit().", "它调用了 sys.exit()。")
    if "EOFError" in kinds:
        return Text(
            "It called input(), which nobody answers here.", "它在等待 input()，但评分时没有输入。"
        )
    said = f"{kinds[0][:60]}: {_shortened(error.text)}".rstrip(": .")
    raised = Text(f"It raised {said}" + "." * (not said.endswith("?")), f"它抛出了 {said}。")
    if "PermissionError" in kinds:
        return sentences([raised, _NOT_PERMITTED])
    if not error.clue:
        return raised
    from grader.judge.explanations import explain  # its many texts are seldom needed

    return sentences(filter(None, [raised, explain(error.clue)]))


def _shortened(text: str) -> str:
    """NumPy's longer messages end in advice, or in notation that says nothing to a beginner."""
    return re.sub(r", with gufunc signature \S+| \(has \d, gufunc.*", "", text).partition("\n")[0][
        :300
    ]


def _too_slow(timeout: float) -> Text:
    return Text(
        f"It did not finish in time (limit {timeout:g} s). Either a loop never ends, "
        "or it does far more work than it needs to.",
        f"运行超时（上限 {timeout:g} 秒）。要么有循环无法结束，要么计算量远远超出了需要。",
    )


def _syntax_error(error: Error, place: Place) -> Text:
    from grader.judge.explanations.syntax import explain_syntax

    where = place.label
    start = Text(f"Syntax error at {where.en}:", f"{where['zh']} 有语法错误：")
    if found := re.search(r"invalid .*character .*U\+([0-9A-F]{4})\b", error.text):
        character = chr(int(found[1], 16))
        twin = unicodedata.normalize("NFKC", character).translate(_ASCII_TWINS)
        shown = f"'{character}' (U+{found[1]})"
        fix = Text(f"remove {shown}.", f"请删去 {shown}。")
        if twin.isascii() and twin != character:
            fix = Text(
                f"change {shown} to the ASCII '{twin}'.", f"请把 {shown} 改成半角的 '{twin}'。"
            )
    elif "TabError" in error.kinds:
        fix = Text(
            "tabs and spaces are mixed. Change each tab to four spaces.",
            "缩进混用了 Tab 和空格。请把每个 Tab 改成四个空格。",
        )
    elif "call to 'print'" in error.text:
        fix = Text(
            "this is Python 2's print. Add parentheses: print(...).",
            "这是 Python 2 的 print 写法。请加上括号：print(...)。",
        )
    elif plain := explain_syntax(error.text, place.code):
        fix = plain
    else:
        said = error.text[:200].rstrip(".")
        fix = Text(f"{said} (column {error.column}).", f"{said}（第 {error.column} 列）。")
    return sentences([start, fix])
