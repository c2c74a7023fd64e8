"""The shapes of data that the model answers share."""

from typing import Any

from numpy.typing import NDArray

Array = NDArray[Any]
Record = dict[str, Any]
Model = tuple[Array, float]  # (w, b)
