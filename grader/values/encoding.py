"""Plain data and arrays as MessagePack, never pickle."""

from __future__ import annotations

from typing import Any

import msgspec
import numpy as np
from msgspec.msgpack import Ext

_ARRAY, _OPAQUE = 1, 2


class Opaque:
    """Stands for a returned value that is not plain data, such as a complex number."""

    def __init__(self, kind: str) -> None:
        self.kind = kind


def _to_ext(value: Any) -> Ext:
    if isinstance(value, Opaque):
        return Ext(_OPAQUE, value.kind.encode())
    if isinstance(value, np.ndarray):
        return Ext(_ARRAY, msgspec.msgpack.encode((value.dtype.str, value.shape, value.tobytes())))
    raise NotImplementedError(f"{type(value).__name__} is not plain data")


def _from_ext(code: int, data: memoryview) -> Any:
    if code == _OPAQUE:
        return as_opaque(code, data)
    dtype, shape, raw = msgspec.msgpack.decode(data)
    return np.frombuffer(raw, dtype).reshape(shape).copy()


def as_opaque(code: int, data: memoryview) -> Opaque:
    return Opaque(bytes(data[:60]).decode(errors="replace"))


encode = msgspec.msgpack.Encoder(enc_hook=_to_ext).encode
decode_trusted = msgspec.msgpack.Decoder(ext_hook=_from_ext).decode
