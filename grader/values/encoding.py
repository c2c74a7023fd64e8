"""Plain data, arrays and tables as MessagePack, never pickle."""

from __future__ import annotations

from collections import UserList
from functools import partial
from typing import Any

import msgspec
from msgspec.msgpack import Ext

from grader.values.tables import Table, is_pandas, pack_frame, unpack_frame

MAX_DEPTH = 12

_ARRAY, _OPAQUE, _TABLE, _FRAME, _BIG_INTEGER, _SET, _EXACT = range(1, 8)


class Opaque:
    """Stands for a returned value that is not plain data, such as a complex number."""

    def __init__(self, kind: str) -> None:
        self.kind = kind


class BigInteger(int):
    """An integer that MessagePack's 64 bits cannot hold, but a float can."""

    BITS = range(64, 1000)


class Exact(float):
    """A fraction or a decimal. As a right answer, it is held as closely as an integer is."""


class Members(UserList[Any]):
    """A set, whose order means nothing. It is no `list`, or MessagePack would send it as one."""


def _to_ext(value: Any) -> Ext:
    if isinstance(value, Members):
        return Ext(_SET, encode(value.data))
    if isinstance(value, Exact):
        return Ext(_EXACT, repr(value).encode())
    if isinstance(value, Opaque):
        return Ext(_OPAQUE, value.kind.encode())
    if isinstance(value, BigInteger):
        return Ext(_BIG_INTEGER, str(value).encode())
    import numpy as np  # here, so that a check can send its first calls without it

    if isinstance(value, np.ndarray):
        return Ext(_ARRAY, encode((value.dtype.str, value.shape, value.tobytes())))
    if isinstance(value, Table):
        return Ext(_TABLE, encode((value.index, value.names, value.columns, value.is_keyed)))
    if is_pandas(value):
        return Ext(_FRAME, encode(pack_frame(value)))
    raise NotImplementedError(f"{type(value).__name__} is not plain data")


def decode_ext(code: int, data: memoryview) -> Any:
    """For answers from a student's process: it builds plain data, and never an array or a frame."""
    if code == _TABLE:
        return Table(*_decode_table(data))
    return _decode_cell(code, data)


def _decode_cell(code: int, data: memoryview, depth: int = 0) -> Any:
    if code == _EXACT:
        return Exact(bytes(data))
    if code == _SET and depth <= MAX_DEPTH:
        inner = partial(_decode_cell, depth=depth + 1)
        return Members(msgspec.msgpack.decode(data, type=list, ext_hook=inner))
    if code == _BIG_INTEGER and (number := BigInteger(bytes(data))).bit_length() in BigInteger.BITS:
        return number
    return Opaque(bytes(data[:60]).decode(errors="replace"))


def _decode_trusted_ext(code: int, data: memoryview) -> Any:
    if code == _FRAME:
        return unpack_frame(*decode_trusted(data))
    if code != _ARRAY:
        return decode_ext(code, data)
    import numpy as np

    dtype, shape, raw = msgspec.msgpack.decode(data)
    return np.frombuffer(raw, dtype).reshape(shape).copy()


def encode(value: object) -> bytes:
    return msgspec.msgpack.encode(value, enc_hook=_to_ext)


decode_trusted = msgspec.msgpack.Decoder(ext_hook=_decode_trusted_ext).decode
_decode_table = msgspec.msgpack.Decoder(
    tuple[list[Any], list[Any] | None, list[list[Any]], bool], ext_hook=_decode_cell
).decode
