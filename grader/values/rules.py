"""When two answers are equal, as a spec says it for one function."""

from __future__ import annotations

from typing import Annotated, Literal

from msgspec import Meta, Struct

Vectors = Literal["rows", "columns"]

_Margin = Annotated[float, Meta(ge=0)]


class Tolerance(Struct, frozen=True, forbid_unknown_fields=True):
    """A number is right when `|got - want| <= relative * |want| + absolute`.

    Whatever is left out has a default, which `values.fields` works out from the right answer.
    """

    relative: _Margin | None = None
    absolute: _Margin | None = None


class Rules(Struct, frozen=True, forbid_unknown_fields=True):
    """Where a rule takes a list of fields, `true` stands for the whole answer."""

    returns: list[str] = []  # names the parts of a returned tuple
    tolerance: Tolerance = Tolerance()
    exact_keys: list[str] | bool = []  # mappings in which an extra key is wrong
    exact_shape: bool = False  # [[1], [2]] is not [1, 2], and [1] is not 1
    unordered: list[str] | bool = []  # sets, or tables whose rows may come in any order
    ignore_index: bool = False  # a table's row labels do not matter
    up_to_factor: bool = False  # any non-zero multiple of the whole answer is right
    up_to_sign: Vectors | dict[str, Vectors] | None = None  # each of these vectors may be negated
    up_to_relabelling: list[str] | bool = []  # the labels, then fields with a row for each label

    def has_exact_keys(self, name: str) -> bool:
        """Of a listed field, and of all that is within it."""
        fields = named(self.exact_keys)
        return any(name == it or not it or name.startswith((f"{it}.", f"{it}[")) for it in fields)

    def within(self, name: str) -> Rules:
        """For the parts of this field, each as an answer of its own."""
        exact_keys, exact_shape = self.has_exact_keys(name), self.exact_shape
        return Rules(tolerance=self.tolerance, exact_keys=exact_keys, exact_shape=exact_shape)


def named(fields: list[str] | bool) -> list[str]:
    """The fields that a rule lists. The whole answer is the field with no name."""
    return fields if isinstance(fields, list) else [""] * fields
