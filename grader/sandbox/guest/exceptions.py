"""Reduces an exception in a student's code to plain data."""

from __future__ import annotations

import errno
import re
import sys
import traceback
from collections.abc import Callable, Mapping
from types import FrameType, ModuleType
from typing import Any

import msgspec

from grader.sandbox.guest.imports import RefusedImport
from grader.sandbox.guest.resources import OutOfTime
from grader.sandbox.wire import Error
from grader.values.plain import clean

LOST = "__lost__"  # in a module's namespace: for each name never defined, the error that is why

OwnFile = Callable[[str], str | None]  # from a code object's path to the submission's name for it

_MAX_FRAMES = 6
_NOT_IN_MODULE = re.compile(r"cannot import name '(\w+)'")


def describe(error: BaseException, own_file: OwnFile, root: str = "") -> Error:
    """`root` is left out of the text, since the scratch folder's name differs from run to run."""
    own = [
        (frame, file, line)
        for frame, line in traceback.walk_tb(error.__traceback__)
        if (file := own_file(frame.f_code.co_filename))
    ]
    if own and (why := _why_undefined(error, own[-1][0])):
        return why
    kinds = [clean(kind.__name__) for kind in type(error).__mro__]
    if isinstance(error, SyntaxError) and (file := own_file(error.filename or "")):
        return Error(kinds, error.msg, [(file, error.lineno or 1)], column=error.offset or 1)
    places = [(file, line, frame.f_code.co_qualname) for frame, file, line in own]
    places = list(dict.fromkeys(places))[-_MAX_FRAMES:]
    return Error(
        kinds,
        _text_of(error).replace(root, "").replace("'submission.", "'"),
        [(file, line) for file, line, _ in places],
        [(file, name) for file, _, name in places],
        package=error.name if isinstance(error, RefusedImport) else None,
        is_disk_full=isinstance(error, OSError) and error.errno in (errno.ENOSPC, errno.EDQUOT),
    )


def why_lost(namespace: Mapping[str, Any], name: str) -> Error | None:
    """The failure of the top-level statement that would have defined `name`."""
    lost = namespace.get(LOST, {})
    error: Error | None = lost.get(name) or lost.get("*")
    return error and msgspec.structs.replace(error, lost_name=name)


def _why_undefined(error: BaseException, frame: FrameType) -> Error | None:
    if isinstance(error, NameError) and error.name:
        return why_lost(frame.f_globals, error.name)
    if isinstance(error, AttributeError) and isinstance(error.obj, ModuleType) and error.name:
        return why_lost(vars(error.obj), error.name)
    if isinstance(error, ImportError) and (wanted := _NOT_IN_MODULE.match(_text_of(error))):
        module = sys.modules.get(error.name or "")
        return why_lost(vars(module), wanted[1]) if module else None
    return None


def _text_of(error: BaseException) -> str:
    try:
        return "" if isinstance(error, OutOfTime) else clean(str(error), 400)
    except Exception:
        return ""
