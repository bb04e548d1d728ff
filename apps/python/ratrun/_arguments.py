"""Checks that name the argument at fault."""

import numbers
import reprlib
import warnings
from collections.abc import Iterable
from operator import index
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import ArrayLike, NDArray

Place: TypeAlias = tuple[int, int]
PlaceLike: TypeAlias = Iterable[int]
GoalsLike: TypeAlias = PlaceLike | Iterable[PlaceLike]

MAX_SIDE = 32767


class Note(UserWarning):
    """Something was assumed, skipped or left out."""


def warn(notes: list[str], depth: int) -> None:
    for note in notes:
        warnings.warn(note, Note, stacklevel=depth + 1)


def whole(value: int, name: str, least: int, most: int) -> int:
    try:
        number = index(value)
    except TypeError:
        raise TypeError(f"{name} must be a whole number, not {reprlib.repr(value)}") from None
    if not least <= number <= most:
        raise ValueError(f"{name} must be from {least} to {most}, not {reprlib.repr(value)}")
    return number


def real(value: float, name: str) -> float:
    if not isinstance(value, numbers.Real):
        raise TypeError(f"{name} must be a number, not {reprlib.repr(value)}")
    if abs(value) > 1e300:
        raise ValueError(f"{name} is too large")
    return float(value)


def word(value: str, name: str) -> str:
    if not isinstance(value, str):
        raise TypeError(f"{name} must be a string, not {reprlib.repr(value)}")
    return value.encode(errors="replace").decode()


def place(value: Any, name: str) -> Place:
    try:
        x, y = value
        x, y = index(x), index(y)
    except (TypeError, ValueError):
        raise TypeError(
            f"{name} must be two whole numbers (x, y), not {reprlib.repr(value)}"
        ) from None
    if not (0 <= x < MAX_SIDE and 0 <= y < MAX_SIDE):
        raise ValueError(f"{name} {reprlib.repr(value)} is outside the maze")
    return x, y


def places(value: Any, name: str) -> list[Place]:
    """Takes one place or several."""
    items = value if type(value) is tuple or not isinstance(value, Iterable) else list(value)
    if isinstance(items, (tuple, list)):
        if not items:
            raise ValueError(f"{name} must hold at least one place")
        if type(items[0]) is not int and isinstance(items[0], Iterable):
            return [place(item, name) for item in items]
    return [place(items, name)]


def table(values: ArrayLike, name: str) -> NDArray[Any]:
    if isinstance(values, (str, bytes)):
        raise TypeError(f"{name} must be an array; for text use ratrun.read, load or from_code")
    if isinstance(values, np.ma.MaskedArray):
        raise TypeError(f"{name} is a masked array; say what its gaps are with .filled()")
    try:
        array = np.asarray(values)
    except ValueError:
        raise ValueError(f"the rows of {name} must all have the same length") from None
    if array.dtype.kind not in "biufc":
        if array.dtype.kind != "O" or not all(isinstance(v, numbers.Number) for v in array.flat):
            raise TypeError(f"{name} must be a two-dimensional array of numbers")
        array = array.astype(float)
    if array.ndim != 2:
        raise ValueError(f"{name} must have two dimensions, not {array.ndim}")
    height, width = array.shape
    if not (0 < width <= MAX_SIDE and 0 < height <= MAX_SIDE):
        raise ValueError(f"each side of {name} must be from 1 to {MAX_SIDE}, not {width}x{height}")
    return array


def wall_table(values: ArrayLike) -> NDArray[np.bool_]:
    return table(values, "walls").astype(bool, copy=False)


def cost_table(values: ArrayLike) -> NDArray[np.float64]:
    array = table(values, "costs")
    if array.dtype.kind == "c":
        raise TypeError("costs must be real numbers")
    return np.require(array, np.float64, ["C", "A"])
