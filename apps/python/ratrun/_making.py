from typing import Any, Literal, overload

import numpy as np
from numpy.typing import NDArray

from . import _engine
from ._arguments import MAX_SIDE, real, whole, word
from ._mazes import CellMaze, Maze, wrap_cells, wrap_tiles


def recipe(
    width: int,
    height: int | None,
    seed: int | None,
    algorithm: str,
    loops: float,
    ends: str,
    grid: str,
) -> _engine.Recipe:
    return _engine.Recipe(
        whole(width, "width", 1, MAX_SIDE // 2),
        whole(width if height is None else height, "height", 1, MAX_SIDE // 2),
        _engine.fresh_seed() if seed is None else whole(seed, "seed", 0, 2**64 - 1),
        word(algorithm, "algorithm"),
        real(loops, "loops"),
        word(ends, "ends").lower(),
        word(grid, "grid").lower(),
    )


@overload
def generate(
    width: int,
    height: int | None = None,
    *,
    seed: int | None = None,
    algorithm: str = "prim",
    loops: float = 0,
    ends: str = "corners",
    grid: Literal["square"] = "square",
) -> Maze: ...
@overload
def generate(
    width: int,
    height: int | None = None,
    *,
    seed: int | None = None,
    algorithm: str = "prim",
    loops: float = 0,
    ends: str = "corners",
    grid: str,
) -> Maze | CellMaze: ...
def generate(
    width: int,
    height: int | None = None,
    *,
    seed: int | None = None,
    algorithm: str = "prim",
    loops: float = 0,
    ends: str = "corners",
    grid: str = "square",
) -> Maze | CellMaze:
    """A maze of `width` by `height` cells; on another grid than squares, a CellMaze.

    The same arguments give the same maze on every machine. Without a seed it is a new one.
    `algorithm` is one of `GENERATORS`, `loops` the percentage of the remaining walls to open, and
    `ends` "corners", "random", "farthest" or two cells as in "3,0-7,14".
    """
    made = recipe(width, height, seed, algorithm, loops, ends, grid)
    if grid.lower() == "square":
        return wrap_tiles(made.tiles(), made.code())
    return wrap_cells(made.cells(), made.code())


def generate_cells(
    width: int,
    height: int | None = None,
    *,
    seed: int | None = None,
    algorithm: str = "prim",
    loops: float = 0,
    ends: str = "corners",
    grid: str = "square",
) -> CellMaze:
    """Like `generate`, but as cells and passages on squares too."""
    made = recipe(width, height, seed, algorithm, loops, ends, grid)
    return wrap_cells(made.cells(), made.code())


def dataset(
    count: int,
    width: int,
    height: int | None = None,
    *,
    seed: int | None = None,
    algorithm: str = "prim",
    loops: float = 0,
    ends: str = "corners",
    skip: int = 0,
    threads: int | None = None,
) -> dict[str, NDArray[Any]]:
    """`count` solved mazes of `width` by `height` cells, as arrays in tiles.

    `walls` and `solutions` are indexed [maze, y, x]; `starts` and `goals` have a row (x, y) for
    each maze; `steps` and `seeds` a number. `generate` with one of `seeds` makes that maze again.

    Maze i depends only on the options and on i, so shards made with `skip` fit together.
    """
    if seed is None and skip:
        raise ValueError("skip continues a data set, so it needs that one's seed")
    count = whole(count, "count", 0, 2**63)
    made = _engine.Dataset(
        recipe(width, height, seed, algorithm, loops, ends, "square"),
        whole(skip, "skip", 0, 2**63),
        count,
    )
    shape = (count, 2 * int(width if height is None else height) + 1, 2 * int(width) + 1)
    arrays: dict[str, NDArray[Any]] = {
        "walls": np.empty(shape, bool),
        "solutions": np.empty(shape, bool),
        "starts": np.empty((count, 2), np.int32),
        "goals": np.empty((count, 2), np.int32),
        "steps": np.empty(count, np.int32),
        "seeds": np.empty(count, np.int64),
    }
    made.fill(0 if threads is None else whole(threads, "threads", 1, 2**16), *arrays.values())
    return arrays
