"""What to say when a call could not be made, through no fault of the code."""

from __future__ import annotations

from grader.sandbox.wire import NoVerdict


def out_of_budget(seconds: float) -> NoVerdict:
    return NoVerdict(
        f"The submission used up its {seconds:g} s before this could be graded. "
        "Look for code that waits or loops, or allow more with --timeout.",
        f"还没评到这里，这份提交就用完了总共 {seconds:g} 秒的时间。"
        "请查找等待或死循环的代码，或用 --timeout 放宽时限。",
        out_of_budget=True,
    )


def no_scratch(why: str) -> NoVerdict:
    return NoVerdict(
        f"The temporary folder could not be written ({why}). "
        "Free some space, or set TMPDIR to another disk, and try again.",
        f"无法写入临时目录（{why}）。请腾出空间，或把 TMPDIR 设到别的磁盘后重试。",
    )


def cannot_import(packages: list[str]) -> NoVerdict:
    command = f"`python -c 'import {', '.join(packages or ['numpy'])}'`"
    return NoVerdict(
        f"The process that runs student code could not start. Check that {command} works, "
        "then try again.",
        f"运行学生代码的进程无法启动。请确认 {command} 能正常运行后重试。",
    )
