from typing import Any, Literal, overload

import numpy as np
from numpy.typing import NDArray

from . import _engine
from ._arguments import MAX_SIDE, real, whole, word
from ._mazes import CellMaze, Maze, wrap, wrap_cells


def recipe(
    width: int, height: int | None, seed: int | None, loops: float, **words: str
) -> _engine.Recipe:
    """`words` are the other options of a recipe, by their names."""
    across = whole(width, "width", 1, MAX_SIDE // 2)
    down = whole(width if height is None else height, "height", 1, MAX_SIDE // 2)
    chosen = _engine.fresh_seed() if seed is None else whole(seed, "seed", 0, 2**64 - 1)
    numbers = {"size": f"{across}x{down}", "seed": str(chosen), "loops": str(real(loops, "loops"))}
    return _engine.Recipe(numbers | {name: word(value, name) for name, value in words.items()})


@overload
def generate(
    width: int,
    height: int | None = None,
    *,
    seed: int | None = None,
    algorithm: str = "prim",
    loops: float = 0,
    density: float = 30,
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
    density: float = 30,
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
    density: float = 30,
    ends: str = "corners",
    grid: str = "square",
) -> Maze | CellMaze:
    """A maze of `width` by `height` cells; on another grid than squares, a CellMaze.

    The same arguments give the same maze on every machine. Without a seed it is a new one.
    `algorithm` is one of `GENERATORS`, `loops` the percentage of the remaining walls to open, and
    `ends` "corners", "random", "farthest" or two cells as in "3,0-7,14". One of `GROUNDS` makes
    open ground, whose size counts tiles; `density` is the percentage of walls for "scatter".
    """
    share = str(real(density, "density"))
    made = recipe(
        width, height, seed, loops, algorithm=algorithm, ends=ends, grid=grid, density=share
    )
    return wrap(made.make(False), made.code())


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
    made = recipe(width, height, seed, loops, algorithm=algorithm, ends=ends, grid=grid)
    return wrap_cells(made.make(True), made.code())


def dataset(
    count: int,
    width: int,
    height: int | None = None,
    *,
    seed: int | None = None,
    algorithm: str = "prim",
    loops: float = 0,
    density: float = 30,
    ends: str = "corners",
    grid: str = "square",
    skip: int = 0,
    threads: int | None = None,
    distinct: bool = False,
    part: str | None = None,
) -> dict[str, NDArray[Any]]:
    """`count` solved mazes of `width` by `height` cells, as arrays in tiles.

    `walls` and `solutions` are indexed [maze, y, x]; `starts` and `goals` have a row (x, y) for
    each maze; `steps` and `seeds` a number. `generate` with one of `seeds` makes that maze again.
    On another `grid` places are cells, and `walls` is indexed [maze, y, x, side].

    Maze i depends only on the options and on i, so shards made with `skip` fit together.
    `distinct` never gives the same walls twice. `part`, such as "1/10" or "2-10/10", keeps the
    mazes whose walls hash to those parts, so a test set and a training set share none.
    """
    if seed is None and skip:
        raise ValueError("skip continues a data set, so it needs that one's seed")
    count = whole(count, "count", 0, 2**63)
    share = str(real(density, "density"))
    made = _engine.Dataset(
        recipe(
            width, height, seed, loops, algorithm=algorithm, ends=ends, grid=grid, density=share
        ),
        whole(skip, "skip", 0, 2**63),
        count,
        bool(distinct),
        word("" if part is None else part, "part"),
    )
    shape = (count, *made.shape)
    arrays: dict[str, NDArray[Any]] = {
        "walls": np.empty(shape, bool),
        "solutions": np.empty(shape[:3], bool),
        "starts": np.empty((count, 2), np.int32),
        "goals": np.empty((count, 2), np.int32),
        "steps": np.empty(count, np.int32),
        "seeds": np.empty(count, np.int64),
    }
    made.fill(0 if threads is None else whole(threads, "threads", 1, 2**16), *arrays.values())
    return arrays
