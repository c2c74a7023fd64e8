"""Works out, from an exception and the values around it, which slip caused it."""

from __future__ import annotations

import ast
import builtins
import difflib
import math
import sys
from collections.abc import Callable, Sized
from itertools import islice
from types import TracebackType

import numpy as np

from grader.sandbox.guest.clues import crashed_calls, crashed_lookups
from grader.sandbox.guest.clues.site import (
    Site,
    called_name,
    dimensions,
    is_number,
    shape,
    statement_at,
    statements_of,
)
from grader.sandbox.guest.clues.values import key_for_value, not_a_value, shown
from grader.sandbox.statements import bound_names
from grader.sandbox.wire import Clue

_IMPORTS = {"np": "numpy as np", "numpy": "numpy", "plt": "matplotlib.pyplot as plt"}
_OTHER_LANGUAGES = {"true": "True", "false": "False", "null": "None", "none": "None", "nil": "None"}


def clue_for(error: Exception, own_file: Callable[[str], str | None]) -> Clue | None:
    """From the last place where the student's own code was running."""
    step, file, later, depth = None, "", error.__traceback__, 0
    while later:
        if own := own_file(later.tb_frame.f_code.co_filename):
            step, file, depth = later, own, depth + 1
        later = later.tb_next
    if not step:
        return None
    frame = step.tb_frame
    root = statement_at(frame.f_globals, frame.f_code.co_filename, step.tb_lineno)
    node = root and _running_node(root, step)
    if not root or not node:
        return None
    site = Site(frame, (file, step.tb_lineno), root, is_helper=depth > 1)
    for name in _inlined_variables(root, node) if frame.f_code.co_name.isidentifier() else ():
        site.variables.pop(name, None)
    return key_for_value(site, node, error) or _specific(site, node, error) or _values(site, node)


def _inlined_variables(root: ast.AST, node: ast.AST) -> list[str]:
    """From Python 3.12, an exception takes a comprehension's variables away with it."""
    around = (each for each in ast.walk(root) if hasattr(each, "generators"))
    loops = [loop for each in around if node in ast.walk(each) for loop in vars(each)["generators"]]
    return [
        name.id for loop in loops for name in ast.walk(loop.target) if isinstance(name, ast.Name)
    ]


def _running_node(root: ast.AST, step: TracebackType) -> ast.AST | None:
    """Python records which columns each instruction came from."""
    positions = islice(step.tb_frame.f_code.co_positions(), step.tb_lasti // 2, None)
    line, end_line, column, end_column = next(positions)
    ending = [
        node
        for node in ast.walk(root)
        if isinstance(node, ast.expr | ast.stmt)
        if (node.end_lineno, node.end_col_offset) == (end_line, end_column)
    ]
    exact = [node for node in ending if (node.lineno, node.col_offset) == (line, column)]
    # A method call over several lines is recorded as starting at the method's name.
    methods = [node for node in ending if isinstance(node, ast.Call | ast.Attribute)]
    return (exact or methods or [None])[-1]


def _specific(site: Site, node: ast.AST, error: Exception) -> Clue | None:
    text = str(error)
    if isinstance(error, NameError):
        return _undefined(site, node, error)
    if "truth value of a" in text and not isinstance(node, ast.Raise):
        return _truth(site, node)
    if "unpack" in text and isinstance(node, ast.Tuple | ast.List):
        return _unpacking(site, node)
    is_looped_over = getattr(site.parent(node), "iter", None) is node
    if "not iterable" in text and is_looped_over and (clue := _looping(site, node)):
        return clue
    match node:
        case ast.BinOp(left, op, right) | ast.AugAssign(left, op, right):
            return _arithmetic(site, node, left, op, right, error)
        case ast.Compare(left, _, [right]) if isinstance(error, TypeError | ValueError):
            return _mismatch(site, left, right, error)
        case ast.UnaryOp(_, operand):
            return _mismatch(site, operand, operand, error)
        case ast.Subscript():
            return crashed_lookups.subscript(site, node, error)
        case ast.Attribute():
            return crashed_lookups.attribute(site, node, error)
        case ast.Call():
            return crashed_calls.call(site, node, error)
        case ast.Raise() if "derive from BaseException" in text:
            return site.clue("raises-no-exception")
        case ast.Raise() if isinstance(error, NotImplementedError):
            return site.clue("left-stub", function=site.frame.f_code.co_name)
        case ast.Raise() if isinstance(parent := site.parent(node), ast.If) and node in parent.body:
            return site.clue("own-raise", test=ast.unparse(parent.test))
    if isinstance(error, AssertionError):
        asserts = (each for each in ast.walk(site.root) if isinstance(each, ast.Assert))
        own = next((each for each in asserts if node in ast.walk(each)), None)
        return site.clue("own-assert", test=ast.unparse(own.test)) if own else None
    if "not iterable" in text or "iteration over" in text:
        return _looping(site, node)
    if "format string" in text:
        return site.clue("format-array")
    return site.clue("unhashable") if "unhashable" in text else None


def _values(site: Site, node: ast.AST) -> Clue | None:
    operands = [child for child in ast.iter_child_nodes(node) if isinstance(child, ast.expr)]
    if isinstance(node, ast.Call) and isinstance(node.func, ast.Attribute):
        operands.insert(0, node.func.value)
    values = "" if isinstance(node, ast.Raise) else shown(site, operands)
    return site.clue("values", values=values) if values else None


def _undefined(site: Site, node: ast.AST, error: NameError) -> Clue | None:
    if not isinstance(node, ast.Name):
        return None
    name = node.id
    if isinstance(error, UnboundLocalError):
        is_outside = name in site.frame.f_globals or hasattr(builtins, name)
        return site.clue("assigns-global" if is_outside else "not-assigned-yet", name=name)
    statements = statements_of(site.frame.f_globals, site.frame.f_code.co_filename)
    for statement in statements:
        is_main = isinstance(statement, ast.If) and "__main__" in ast.unparse(statement.test)
        if is_main and name in bound_names(statement):
            return site.clue("only-in-main", name=name)
    if name in _IMPORTS or name in ("math", "random", "itertools", "statistics", "copy", "time"):
        return site.clue("not-imported", name=name, module=_IMPORTS.get(name, name))
    if name in _OTHER_LANGUAGES:
        return site.clue("spelling", name=name, near=_OTHER_LANGUAGES[name])
    for statement in statements:
        if (
            isinstance(statement, ast.FunctionDef)
            and statement is not site.root
            and name in _variables_of(statement)
            and name.lower() != _near(site, name, 1).lower()
        ):
            return site.clue("in-another-function", name=name, function=statement.name)
    libraries = {"np": np, "np.linalg": np.linalg, "math": math}
    prefix = next((key for key, each in libraries.items() if name in vars(each)), None)
    is_called = getattr(site.parent(node), "func", None) is node
    if prefix and (is_called or name in ("pi", "inf", "nan", "newaxis", "linalg")):
        return site.clue("needs-prefix", name=name, near=f"{prefix}.{name}")
    if is_called and name == "mat":  # NumPy 2 removed it
        return site.clue("needs-prefix", name=name, near="np.asmatrix")
    if near := _near(site, name, 0.7):
        return site.clue("spelling", name=name, near=near)
    if name in sys.stdlib_module_names and isinstance(site.parent(node), ast.Attribute):
        return site.clue("not-imported", name=name, module=name)
    return site.clue("no-such-function" if is_called else "never-defined", name=name)


def _variables_of(function: ast.FunctionDef) -> set[str]:
    names = (node for node in ast.walk(function) if isinstance(node, ast.Name))
    assigned = {node.id for node in names if isinstance(node.ctx, ast.Store)}
    return assigned | {argument.arg for argument in function.args.args}


def _near(site: Site, name: str, cutoff: float) -> str:
    known = [*vars(builtins), *site.variables]
    by_lower = {each.lower(): each for each in known if not each.startswith("__")}
    close = difflib.get_close_matches(name.lower(), by_lower, 1, cutoff)
    return by_lower[close[0]] if close else ""


def _truth(site: Site, node: ast.AST) -> Clue | None:
    """An array was asked whether it is true."""
    if isinstance(node, ast.Call):
        is_extreme = isinstance(node.func, ast.Name) and called_name(node) in ("max", "min")
        if is_extreme and len(node.args) > 1:
            return site.clue("max-of-arrays", name=called_name(node))
        return site.clue("compares-arrays", function=ast.unparse(node.func))
    test = getattr(node, "test", node)
    for part in ast.walk(test):
        match part:
            case ast.Compare(left, [ast.Eq() | ast.NotEq()], [ast.Constant(None)]):
                if _is_many(site[left]):
                    return site.clue("equals-none", it=left)
            case ast.Compare(_, [_, _, *_], [ast.BinOp(op=ast.BitAnd() | ast.BitOr()), *_]):
                return site.clue("bitwise-precedence")
    for part in ast.walk(test):
        if isinstance(part, ast.Compare) and len(part.ops) > 1:
            if any(_is_many(site[each]) for each in (part.left, *part.comparators)):
                return site.clue("and-of-arrays", it=ast.unparse(part))
        elif isinstance(part, ast.expr) and _is_many(site[part]):
            is_joined = isinstance(site.parent(part), ast.BoolOp) and site[part].dtype == bool
            return site.clue("and-of-arrays" if is_joined else "array-truth", it=part)
    return None


def _is_many(value: object) -> bool:
    return isinstance(value, np.ndarray) and value.size != 1


def _unpacking(site: Site, target: ast.Tuple | ast.List) -> Clue | None:
    statement = site.parent(target)
    if isinstance(statement, ast.For | ast.comprehension):
        return site.clue("unpack-items", count=len(target.elts), it=statement.iter)
    if not isinstance(statement, ast.Assign):
        return None
    source, count = statement.value, len(target.elts)
    if isinstance(source, ast.Attribute) and source.attr == "shape":
        return site.clue("unpack-shape", count=count, it=source.value)
    if isinstance(value := site[source], Sized) and not is_number(value):
        return site.clue("unpack", count=count, it=source, length=len(value))
    if is_number(value):
        return site.clue("unpack", count=count, it=source, length=1)
    return not_a_value(site, source)


def _looping(site: Site, node: ast.AST) -> Clue | None:
    loops = [node] if isinstance(node, ast.For) else getattr(node, "generators", [])
    for source in [loop.iter for loop in loops] or [node]:
        if isinstance(source, ast.expr) and is_number(site[source]):
            return site.clue("loop-over-number", it=source)
        if isinstance(source, ast.expr) and (clue := not_a_value(site, source)):
            return clue
    return None


def _arithmetic(
    site: Site, node: ast.AST, left: ast.expr, op: ast.operator, right: ast.expr, error: Exception
) -> Clue | None:
    text, first, second = str(error), shape(site[left]), shape(site[right])
    if isinstance(op, ast.BitXor) and isinstance(error, TypeError):
        return site.clue("xor")
    if isinstance(op, ast.BitAnd | ast.BitOr) and isinstance(site.parent(node), ast.Compare):
        return site.clue("bitwise-precedence")
    if isinstance(error, ZeroDivisionError) and not isinstance(op, ast.Pow):
        return site.clue("zero-division", it=right)
    if "Cannot cast ufunc" in text and "to dtype('int" in text:
        return site.clue("whole-numbers", it=left)
    if "negative integer powers" in text:
        return site.clue("negative-power")
    if isinstance(op, ast.MatMult) and first is not None and second is not None:
        if isinstance(error, ValueError) or not first or not second:
            return crashed_calls.matrix_product(site, left, right)
    elif "non-broadcastable output" in text:
        return site.clue("in-place-shape", left=left, right=right)
    is_matrices = dimensions(site[left]) == dimensions(site[right]) == 2
    fits = is_matrices and first and second and first[1] == second[0]
    if isinstance(op, ast.Mult) and "broadcast" in text and fits:
        return site.clue("star-crash", left=left, right=right)
    return _mismatch(site, left, right, error)


def _mismatch(site: Site, left: ast.expr, right: ast.expr, error: Exception) -> Clue | None:
    if "broadcast" in str(error):
        is_known = shape(site[left]) and shape(site[right])
        return site.clue("broadcast", left=left, right=right) if is_known else None
    if not isinstance(error, TypeError) and "enough dimensions" not in str(error):
        return None
    if clue := not_a_value(site, left, right):
        return clue
    for node in (left, right):
        value = site[node]
        if isinstance(value, list | range):
            return site.clue("list-arithmetic", it=_first_list(site, node))
        if isinstance(value, tuple):
            return site.clue("tuple-arithmetic", it=node, length=len(value))
        if isinstance(value, dict):
            return site.clue("dict-arithmetic", it=node)
    if isinstance(site[left], str) != isinstance(site[right], str):
        return site.clue("text-and-number", it=left if isinstance(site[left], str) else right)
    return None


def _first_list(site: Site, node: ast.expr) -> ast.expr:
    """In `2 * x + 1`, the list to blame is `x`, which `2 * x` has only repeated."""
    sides = (node.left, node.right) if isinstance(node, ast.BinOp) else ()
    inner = next((side for side in sides if isinstance(site[side], list)), None)
    return _first_list(site, inner) if inner else node
