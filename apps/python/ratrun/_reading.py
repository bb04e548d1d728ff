import os

import numpy as np
from numpy.typing import NDArray

from . import _engine
from ._arguments import PlaceLike, place, warn, word
from ._mazes import CellMaze, Maze, wrap, wrap_tiles


def _options(
    start: PlaceLike | None, goal: PlaceLike | None, wall: str | None
) -> _engine.ReadOptions:
    return _engine.ReadOptions(
        None if start is None else place(start, "start"),
        None if goal is None else place(goal, "goal"),
        word("" if wall is None else wall, "wall"),
    )


def _limited(content: bytes) -> bytes:
    if len(content) > _engine.file_bytes:
        raise ValueError(f"the input is past the limit of {_engine.file_bytes >> 20} MiB")
    return content


def _file_content(path: str | os.PathLike[str]) -> bytes:
    with open(os.fspath(path), "rb") as file:
        content = _limited(file.read(_engine.file_bytes + 1))
    return content.decode("utf-8-sig").encode() if _engine.is_text(content) else content


def _maze_in(name: str, content: bytes, options: _engine.ReadOptions) -> Maze | CellMaze:
    core, notes, _ = _engine.read(name, content, options)
    warn(notes, 3)
    return wrap(core)


def _costs_in(content: bytes, options: _engine.ReadOptions) -> tuple[Maze, NDArray[np.float64]]:
    core, notes, costs = _engine.read_costs(content, options)
    warn(notes, 3)
    return wrap_tiles(core), np.frombuffer(costs.values()).reshape(core.shape).copy()


def from_code(code: str) -> Maze | CellMaze:
    """The maze of a code such as "prim:20x15:42" or "level:1", or of a link."""
    core, notes, name = _engine.open_code(word(code, "code"))
    warn(notes, 2)
    return wrap(core, name or None)


def read(
    text: str,
    *,
    start: PlaceLike | None = None,
    goal: PlaceLike | None = None,
    wall: str | None = None,
) -> Maze | CellMaze:
    """A maze in any text format. Whatever is assumed gives a `Note` warning.

    `start` and `goal` count as the text does: cells where its walls are thin, and else tiles.
    `wall` is the wall's symbol, where that is unusual.
    """
    return _maze_in("text", _limited(word(text, "text").encode()), _options(start, goal, wall))


def load(
    path: str | os.PathLike[str],
    *,
    start: PlaceLike | None = None,
    goal: PlaceLike | None = None,
    wall: str | None = None,
) -> Maze | CellMaze:
    """Like `read`, from a UTF-8 or .npy file. For a picture, pass its pixels to `Maze`."""
    content = _file_content(path)
    return _maze_in(word(os.fsdecode(path), "path"), content, _options(start, goal, wall))


def read_costs(
    text: str, *, start: PlaceLike | None = None, goal: PlaceLike | None = None
) -> tuple[Maze, NDArray[np.float64]]:
    """The maze and the costs of a table of numbers, in which 0 or # is wall."""
    return _costs_in(_limited(word(text, "text").encode()), _options(start, goal, None))


def load_costs(
    path: str | os.PathLike[str], *, start: PlaceLike | None = None, goal: PlaceLike | None = None
) -> tuple[Maze, NDArray[np.float64]]:
    """Like `read_costs`, from a UTF-8 or .npy file."""
    return _costs_in(_file_content(path), _options(start, goal, None))
