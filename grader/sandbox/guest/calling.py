"""Calls one of a student's functions, and reduces what happens to plain data."""

from __future__ import annotations

import contextlib
import dis
import inspect
import sys
import traceback
from collections.abc import Callable, Iterator
from functools import cache, partial
from types import CodeType, FrameType
from typing import TYPE_CHECKING, Any

import msgspec

from grader.sandbox.guest.capture import Capture
from grader.sandbox.guest.clues.crashes import clue_for
from grader.sandbox.guest.clues.editing import Editor
from grader.sandbox.guest.clues.site import is_own
from grader.sandbox.guest.exceptions import OwnFile, describe, why_lost
from grader.sandbox.wire import Absent, Call, Clue, Edit, Function, Line, Raised, Returned
from grader.values.encoding import decode_trusted, encode
from grader.values.plain import clean, plain

if TYPE_CHECKING:
    from grader.sandbox.guest.clues.watch import Watch

Namespace = dict[str, Any]


class Caller:
    """As it stands, it suits the student's own process. A subclass adds the clock."""

    passes_on: tuple[type[BaseException], ...] = (KeyboardInterrupt,)

    def __init__(self, own_file: OwnFile, root: str = "") -> None:
        """`root` is left out of prints and errors."""
        self.capture = Capture()
        self._own_file = own_file
        self._root = root
        self._editor = Editor(own_file)

    def call(self, namespace: Namespace, call: Call) -> Returned | Raised | Absent:
        ran: set[CodeType] = set()
        watch = None
        if call.inspect is True:  # right work never needs these
            from grader.sandbox.guest.clues.repairs import clues_of
            from grader.sandbox.guest.clues.watch import Watch

            watch = Watch(self._own_file)
        defined_at = None
        try:
            defined_at = self._defined_at(namespace.get(call.function))
            args = [decode_trusted(arg) for arg in call.args]
            invoke = _bind(namespace, call, args)
            with self.capture.redirecting(), self.timing():
                with self._observing(namespace, call, watch, ran):
                    value = plain(invoke())
                changed = [at for at, arg in enumerate(args) if not _encodes_to(arg, call.args[at])]
        except self.passes_on:
            raise
        except _Undefined as undefined:
            why = None if undefined.is_stub else why_lost(namespace, undefined.wanted)
            return Raised(why) if why else self._absent(namespace, undefined)
        except BaseException as error:
            if call.driver and (stub := _stub_behind(error)):
                return self._absent(namespace, _Undefined(stub, is_stub=True))
            described, printed = describe(error, self._own_file, self._root), self._printed()
            if not call.inspect and not described.lost_name and not described.package:
                described = msgspec.structs.replace(described, clue=self._clue_for(error))
            clues = clues_of(watch) if watch else []
            return Raised(described, defined_at, printed, self._functions(ran), clues)
        functions, clues = self._functions(ran), clues_of(watch) if watch else []
        return Returned(value, defined_at, changed, self._printed(), functions, clues)

    def bind(self, namespace: Namespace, call: Call) -> Callable[[], Any]:
        """The bare call, on fresh arguments: its prints, breakpoints and exceptions are its own."""
        return _bind(namespace, call, [decode_trusted(arg) for arg in call.args])

    def timing(self) -> contextlib.AbstractContextManager[None]:
        return contextlib.nullcontext()

    def _observing(
        self, namespace: Namespace, call: Call, watch: Watch | None, ran: set[CodeType]
    ) -> contextlib.AbstractContextManager[None]:
        if isinstance(call.inspect, Edit):
            return self._editor.applying(call.inspect, namespace)
        if watch:
            return watch.watching()
        return _tracing(ran) if call.trace else contextlib.nullcontext()

    def _clue_for(self, error: BaseException) -> Clue | None:
        """This runs pieces of the student's code again, and nothing that they do may matter."""
        if not isinstance(error, Exception) or isinstance(error, MemoryError | RecursionError):
            return None
        try:
            with self.capture.redirecting(), self.timing():
                return clue_for(error, self._own_file)
        except self.passes_on:
            raise
        except BaseException:
            return None

    def _printed(self) -> str:
        return self.capture.take().replace(self._root, "")

    def _defined_at(self, function: object) -> Line | None:
        code = _code_of(function)
        file = code and self._own_file(code.co_filename)
        return (file, code.co_firstlineno) if code and file else None

    def _functions(self, ran: set[CodeType]) -> list[Function]:
        named = ((self._own_file(code.co_filename), code.co_qualname) for code in ran)
        return sorted({(file, name) for file, name in named if file})

    def _absent(self, namespace: Namespace, undefined: _Undefined) -> Absent:
        own = {
            clean(name): item for name, item in namespace.items() if callable(item) and is_own(item)
        }
        classes = [name for name, item in own.items() if isinstance(item, type)]
        functions = [name for name in own if name not in classes]
        return Absent(undefined.is_stub, functions, classes, undefined.wanted)


class _Undefined(AttributeError):
    def __init__(self, wanted: str, is_stub: bool = False) -> None:
        super().__init__(f"{wanted} is not written yet" if is_stub else f"{wanted} is not defined")
        self.wanted = wanted
        self.is_stub = is_stub


class _Work:
    """The student's module, as a driver sees it."""

    def __init__(self, namespace: Namespace) -> None:
        self.__dict__ = namespace

    def __getattr__(self, name: str) -> Any:
        raise _Undefined(name)


def _bind(namespace: Namespace, call: Call, args: list[Any]) -> Callable[[], Any]:
    if call.driver:
        return partial(_drivers(call.driver.source)[call.driver.name], _Work(namespace), *args)
    function = namespace.get(call.function)
    if not callable(function) or isinstance(function, type):
        raise _Undefined(call.function)
    code = _code_of(function)
    if code and _is_stub(code):
        raise _Undefined(call.function, is_stub=True)
    if not code or not code.co_kwonlyargcount:
        return partial(function, *args)
    keyword_only = code.co_varnames[code.co_argcount :][: code.co_kwonlyargcount]
    # By the spec's name where the student kept it, and otherwise in order.
    by_name = {name: at for at, name in enumerate(call.names) if name in keyword_only}
    rest = [at for at in range(len(args)) if at not in by_name.values()]
    if not code.co_flags & inspect.CO_VARARGS:
        unnamed = [name for name in keyword_only if name not in by_name]
        by_name |= zip(unnamed, rest[code.co_argcount :], strict=False)
    positional = [arg for at, arg in enumerate(args) if at not in by_name.values()]
    return partial(function, *positional, **{name: args[at] for name, at in by_name.items()})


@cache
def _drivers(source: str) -> Namespace:
    namespace: Namespace = {"__name__": __name__}  # a dataclass looks its module up
    exec(compile(source, "drivers.py", "exec", dont_inherit=True), namespace)
    return namespace


@contextlib.contextmanager
def _tracing(ran: set[CodeType]) -> Iterator[None]:
    def note(frame: FrameType, *_: object) -> None:
        ran.add(frame.f_code)

    earlier = sys.gettrace()
    sys.settrace(note)
    try:
        yield
    finally:
        sys.settrace(earlier)


def _code_of(function: Any) -> CodeType | None:
    code = getattr(inspect.unwrap(function), "__code__", None)
    return code if isinstance(code, CodeType) else None


def _is_stub(code: CodeType) -> bool:
    if code.co_names != ("NotImplementedError",):
        return False
    steps = dis.get_instructions(code)
    return not any(step.opname.startswith(("RETURN", "STORE", "BINARY")) for step in steps)


def _stub_behind(error: BaseException) -> str | None:
    *_, (frame, _) = traceback.walk_tb(error.__traceback__)
    is_stub = isinstance(error, NotImplementedError) and _is_stub(frame.f_code)
    return frame.f_code.co_qualname if is_stub else None


def _encodes_to(argument: object, original: bytes) -> bool:
    try:
        return encode(argument) == original
    except Exception:
        return False
