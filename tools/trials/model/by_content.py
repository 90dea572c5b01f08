"""Lets an array be the key of a cache."""

from typing import Any

from numpy.typing import NDArray


class ByContent:
    """Holds a copy that cannot be changed, since every later caller shares it."""

    def __init__(self, array: NDArray[Any]) -> None:
        self.array = array.copy(order="K")
        self.array.flags.writeable = False
        self._key = array.dtype, array.shape, array.tobytes()

    def __hash__(self) -> int:
        return hash(self._key)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, ByContent) and self._key == other._key
