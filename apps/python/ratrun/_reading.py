import json
import os
from typing import Any

import numpy as np
from numpy.typing import NDArray

from . import _engine
from ._arguments import PlaceLike, place, warn, word
from ._mazes import CellMaze, Maze, wrap


def _text(text: str) -> tuple[str, bytes]:
    return "text", word(text, "text").encode()


def _file(path: str | os.PathLike[str]) -> tuple[str, bytes]:
    with open(os.fspath(path), "rb") as file:
        content = file.read(_engine.file_bytes + 1)
    if len(content) <= _engine.file_bytes and _engine.is_text(content):
        content = content.decode(json.detect_encoding(content), "replace").encode()
    return word(os.fsdecode(path), "path"), content


def _open(
    source: tuple[str, bytes],
    start: PlaceLike | None,
    goal: PlaceLike | None,
    wall: str | None,
    grid: str,
    has_costs: bool = False,
) -> tuple[Any, Any]:
    if len(source[1]) > _engine.file_bytes:
        raise ValueError(f"the input is past the limit of {_engine.file_bytes >> 20} MiB")
    core, notes, _, costs = _engine.read(
        *source,
        None if start is None else place(start, "start"),
        None if goal is None else place(goal, "goal"),
        word("" if wall is None else wall, "wall"),
        has_costs,
        word(grid, "grid"),
    )
    warn(notes, 3)
    return wrap(core), costs and np.frombuffer(costs.values()).reshape(core.shape).copy()


def from_code(code: str) -> Maze | CellMaze:
    """The maze of a code such as "prim:20x15:42" or "level:1", or of a link."""
    core, notes, name, _ = _engine.open_code(word(code, "code"))
    warn(notes, 2)
    return wrap(core, name or None)


def read(
    text: str,
    *,
    start: PlaceLike | None = None,
    goal: PlaceLike | None = None,
    wall: str | None = None,
    grid: str = "square",
) -> Maze | CellMaze:
    """A maze in any text format. Whatever is assumed gives a `Note` warning.

    `start` and `goal` count as the text does: cells where its walls are thin, and else tiles.
    `wall` is the wall's symbol, where that is unusual. With a `grid` of "hex" or "triangle", the
    tiles of a map are such cells.
    """
    maze: Maze | CellMaze = _open(_text(text), start, goal, wall, grid)[0]
    return maze


def load(
    path: str | os.PathLike[str],
    *,
    start: PlaceLike | None = None,
    goal: PlaceLike | None = None,
    wall: str | None = None,
    grid: str = "square",
) -> Maze | CellMaze:
    """Like `read`, from a text or .npy file. For a picture, see `solve_picture`."""
    maze: Maze | CellMaze = _open(_file(path), start, goal, wall, grid)[0]
    return maze


def read_costs(
    text: str, *, start: PlaceLike | None = None, goal: PlaceLike | None = None
) -> tuple[Maze, NDArray[np.float64]]:
    """The maze and the costs of a table of numbers, in which 0 or # is wall."""
    return _open(_text(text), start, goal, None, "square", True)


def load_costs(
    path: str | os.PathLike[str], *, start: PlaceLike | None = None, goal: PlaceLike | None = None
) -> tuple[Maze, NDArray[np.float64]]:
    """Like `read_costs`, from a text or .npy file."""
    return _open(_file(path), start, goal, None, "square", True)
