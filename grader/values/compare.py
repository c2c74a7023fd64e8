"""Sets an answer beside a right one, field by field. Both are plain data."""

from __future__ import annotations

import math
from collections.abc import Iterable, Iterator, Sequence
from typing import Any

from grader.text import Text
from grader.values.encoding import Members
from grader.values.equivalence import nearest_multiple, nearest_signs, relabelled
from grader.values.fields import Field, Numbers, Words, margin_for
from grader.values.plain import IN_ORDER, key_text
from grader.values.reading import (
    WrongAnswer,
    as_list,
    as_record,
    flatten,
    named_parts,
    numbers_of,
    part_of,
    unwrapped,
    wrong_kind,
)
from grader.values.rules import Rules, named
from grader.values.tables import MISSING, Table


def pair_up(want: Any, got: Any, rules: Rules, only: Sequence[str] = ()) -> list[Field]:
    """The fields named in `only`, or all. Raises `WrongAnswer` if `got` has another form."""
    return list(_paired(want, got, rules, only))


def matches(want: Any, got: Any, rules: Rules, only: Sequence[str] = ()) -> bool:
    return _are_right(_paired(want, got, rules, only))


def _are_right(fields: Iterable[Field]) -> bool:
    try:
        return all(field.is_right for field in fields)
    except WrongAnswer:
        return False


def _paired(want: Any, got: Any, rules: Rules, only: Sequence[str]) -> Iterator[Field]:
    if rules.returns:
        want, got = named_parts(want, rules.returns), named_parts(got, rules.returns, like=want)
    if rules.up_to_relabelling:
        want = relabelled(want, got, named(rules.up_to_relabelling))
    fields: Iterable[Field] = _fields(want, got, "", rules, only)
    if rules.up_to_sign:
        fields = nearest_signs(list(fields), rules.up_to_sign)
    yield from nearest_multiple(list(fields)) if rules.up_to_factor else fields


def _fields(
    want: Any, got: Any, name: str, rules: Rules, only: Sequence[str] = ()
) -> Iterator[Field]:
    if isinstance(want, Table):
        yield from _table_fields(want, got, name, rules, only)
    elif isinstance(want, dict):
        yield from _record_fields(want, as_record(got), name, rules, only)
    elif isinstance(want, Members) or (isinstance(want, list) and name in named(rules.unordered)):
        if not isinstance(members := as_list(got), list | Members):
            raise wrong_kind(got, name, Text("a list or a set", "列表或集合"))
        got = got if isinstance(got, Members) else members
        yield Words(name, want, got, _same_items(want, got, rules.within(name)))
    elif isinstance(want, bool | str) or want is None:
        yield _word(want, got if rules.exact_shape else unwrapped(as_list(got)), name)
    elif type(want) is int and got is None and name:
        yield Words(
            name, want, None, False
        )  # a position that may be absent: wrong, but well formed
    elif numbers := flatten(want, rules.exact_shape):
        shape, wanted = numbers
        is_finite = all(map(math.isfinite, wanted))
        _, values = numbers_of(got, name, shape, is_finite, rules.exact_shape)
        yield Numbers(name, wanted, values, shape, margin_for(wanted, rules.tolerance))
    elif isinstance(want, list):
        if not isinstance(got := as_list(got), list) or len(got) != len(want):
            size = len(want)
            raise wrong_kind(got, name, Text(f"a list of {size}", f"长度为 {size} 的列表"))
        for index, pair in enumerate(zip(want, got, strict=True)):
            yield from _fields(*pair, f"{name or 'result'}[{index}]", rules)
    else:
        yield Words(name, want, got, False)  # nothing equals what is not plain data


def _record_fields(
    want: dict[Any, Any], got: Any, name: str, rules: Rules, only: Sequence[str]
) -> Iterator[Field]:
    # A named tuple is a record, even within a mapping.
    if not want or (rules.has_exact_keys(name) and IN_ORDER not in want):
        if not isinstance(got, dict):
            raise wrong_kind(got, name, Text("a dict", "字典"))
        is_right = want.keys() == got.keys() - {IN_ORDER} and _are_right(
            field
            for key, part in want.items()
            for field in _fields(part, got[key], _path(name, key_text(key)), rules)
        )
        yield Words(name, want, got, is_right)
        return
    for key, part in want.items():
        if key != IN_ORDER and _is_selected(path := _path(name, key_text(key)), only):
            yield from _fields(part, part_of(got, key, name), path, rules, only)


def _table_fields(
    want: Table, got: Any, name: str, rules: Rules, only: Sequence[str]
) -> Iterator[Field]:
    """Columns are matched by name. Rows must have the same labels, in the same order."""
    kind = "Series" if want.names is None else "DataFrame"
    if not isinstance(got, Table) or (got.names is None) > (want.names is None):
        raise wrong_kind(got, name, Text(f"a pandas {kind}", f" pandas 的 {kind}"))
    if want.names is None and len(got.columns) != 1:
        raise wrong_kind(got, name, Text("a pandas Series", " pandas 的 Series"))
    wanted, given = _by_path(want, name), _by_path(got, name)
    if want.names is None:
        given = {name: got.columns[0]}
    chosen = [path for path in wanted if _is_selected(path, only)]
    is_whole = len(chosen) == len(wanted)
    if set(chosen) - set(given) or (is_whole and len(got.columns) != len(want.columns)):
        yield Words(_path(name, "columns"), want.names, got.names, False)
        return
    columns = [wanted[path] for path in chosen], [given[path] for path in chosen]
    if name in named(rules.unordered):
        is_numbered = not want.is_keyed and want.index == list(range(len(want.index)))
        is_labelled = not (rules.ignore_index or is_numbered)
        right, own = (
            [list(row) for row in zip(*[table.index] * is_labelled, *cells, strict=True)]
            for table, cells in zip((want, got), columns, strict=True)
        )
        yield Words(name, right, own, _same_items(right, own, rules.within(name)))
    elif len(got.index) != len(want.index):
        yield Words(f"len({name or 'result'})", len(want.index), len(got.index), False)
    elif not rules.ignore_index and not _same_labels(want.index, got.index, rules):
        yield Words(_path(name, "index"), want.index, got.index, False)
    elif not want.index or not chosen:
        yield from [Words(name, [], [], True)] * (is_whole or bool(chosen))
    else:
        for path, *pair in zip(chosen, *columns, strict=True):
            yield from _column_fields(pair[0], pair[1], path, got.index, rules)


def _column_fields(
    want: list[Any], got: list[Any], name: str, labels: list[Any], rules: Rules
) -> Iterator[Field]:
    if flatten(want):
        for field in _fields(want, got, name, rules):
            yield field._replace(labels=labels) if isinstance(field, Numbers) else field
    else:
        for label, *cells in zip(labels, want, got, strict=True):
            is_right = matches(cells[0], cells[1], rules.within(name))
            yield Words(f"{name or 'result'}[{label!r}]", cells[0], cells[1], is_right)


def _by_path(table: Table, name: str) -> dict[str, list[Any]]:
    """A repeated column name gains a prime, so that every column is compared."""
    columns: dict[str, list[Any]] = {}
    for label, column in zip(table.names or [None], table.columns, strict=False):
        path = name if table.names is None else _path(name, key_text(label))
        while path in columns:
            path += "'"
        columns[path] = column
    return columns


def _same_labels(want: list[Any], got: list[Any], rules: Rules) -> bool:
    each = Rules(tolerance=rules.tolerance)
    return want == got or all(matches(*pair, each) for pair in zip(want, got, strict=True))


def _same_items(want: Sequence[Any], got: Sequence[Any], rules: Rules) -> bool:
    """Sorting first puts each item near its partner, so that the search for it is short."""
    left = sorted(got, key=_roughly, reverse=True)
    for item in sorted(want, key=_roughly):
        partners = (at for at in reversed(range(len(left))) if matches(item, left[at], rules))
        if (partner := next(partners, None)) is None:
            return False
        del left[partner]
    return not left


def _roughly(value: Any) -> str:
    if isinstance(value, list | Members):
        return " ".join(map(_roughly, value))
    return f"{value:.3e}" if isinstance(value, int | float) else str(value)


def _word(want: bool | str | None, got: Any, name: str) -> Words:
    if isinstance(want, bool) and (not isinstance(got, int | float) or got not in (0, 1)):
        raise wrong_kind(got, name, Text("True or False", " True 或 False"))
    if isinstance(want, str) and not isinstance(got, str):
        raise wrong_kind(got, name, Text("a string", "字符串"))
    return Words(name, want, got, want == got or (want is None and got is MISSING))


def _path(name: str, key: str) -> str:
    return f"{name}.{key}" if name else key


def _is_selected(path: str, only: Sequence[str]) -> bool:
    return not only or any(
        f"{path}.".startswith(f"{field}.") or field.startswith(f"{path}.") for field in only
    )
