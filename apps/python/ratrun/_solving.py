import functools
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray

from . import _engine
from ._arguments import GoalsLike, PlaceLike, cost_table, place, places, real, whole, word
from ._mazes import MazeLike, bare, core_of
from ._route import Route


def _checked_search(
    algorithm: str,
    moves: int,
    heuristic: str | None,
    weight: float,
    ties: str | None,
    corners: str = "never",
    body: int = 1,
    nearest: bool = False,
    smooth: bool = False,
    repeatable: bool = False,
) -> _engine.Search:
    return _engine.Search(
        word(algorithm, "algorithm"),
        whole(moves, "moves", 4, 8),
        word("" if heuristic is None else heuristic, "heuristic"),
        real(weight, "weight"),
        word("" if ties is None else ties, "ties"),
        word(corners, "corners"),
        whole(body, "body", 1, 2**15),
        bool(nearest),
        bool(smooth),
        bool(repeatable),
    )


# Checking the options takes as long as solving a small maze.
_cached_search = functools.lru_cache(typed=True)(_checked_search)


def search_of(*options: Any) -> _engine.Search:
    try:
        return _cached_search(*options)
    except TypeError:
        return _checked_search(*options)  # names the argument that could not be hashed


def with_costs(search: _engine.Search, maze: _engine.Maze, costs: ArrayLike) -> _engine.Search:
    return search.over(_engine.Costs.of(maze, cost_table(costs)))


def solve(
    maze: MazeLike,
    start: PlaceLike | None = None,
    goal: GoalsLike | None = None,
    *,
    algorithm: str = "auto",
    moves: int = 4,
    costs: ArrayLike | None = None,
    heuristic: str | None = None,
    weight: float = 1,
    ties: str | None = None,
    corners: str = "never",
    body: int = 1,
    nearest: bool = False,
    smooth: bool = False,
) -> Route | None:
    """The cheapest route to the nearest goal, or None where there is none.

    `maze` is a Maze, a CellMaze, or any two-dimensional array, indexed [y, x], in which not 0 is
    wall. `start` is (x, y), and `goal` one such place or several.

    With 8 `moves`, a diagonal is the root of 2 long and needs floor on both sides. `costs`, indexed
    [y, x], is the price of entering each tile. `heuristic` is one of `HEURISTICS`, which `weight`
    multiplies, and `ties` is "nearest", "newest" or "oldest". Among `SOLVERS`, dfs, greedy and
    wall-follower may give a longer route, as may an estimate that is too high.

    `corners` says how many of the tiles beside a diagonal may be wall: "never", "one" or "always".
    `body` is the side of a wide walker, whose place is its top left tile. With `nearest` a goal may
    be a wall or cut off, and the route ends as near as it can. `smooth` gives it `waypoints`.
    """
    # A Maze holds no goal that is a wall, so the search is told of such goals by themselves.
    goals = places(goal, "goal") if nearest and goal is not None else None
    core = core_of(maze, start, goal if goals is None else start)
    search = search_of(algorithm, moves, heuristic, weight, ties, corners, body, nearest, smooth)
    if costs is not None:
        search = with_costs(search, core, costs)
    found = search.solve(core) if goals is None else search.solve_towards(core, goals)
    return found and Route(found[0], found[1], core.shape, core, found[2], found[3])


def has_line_of_sight(maze: MazeLike, start: PlaceLike, end: PlaceLike, *, body: int = 1) -> bool:
    """Whether a body can slide straight from one place to the other and overlap no wall."""
    return _engine.line_of_sight(
        bare(maze), place(start, "start"), place(end, "end"), whole(body, "body", 1, 2**15)
    )


class DistanceMap(NamedTuple):
    """Both are indexed [y, x]."""

    distances: NDArray[np.float64]
    """The cost to the nearest goal; infinite on walls and where none is reached."""
    next: NDArray[np.int32]
    """The (x, y) to go to; (-1, -1) where the distance is infinite."""


def distances(
    maze: MazeLike,
    goal: GoalsLike | None = None,
    *,
    moves: int = 4,
    costs: ArrayLike | None = None,
    corners: str = "never",
    body: int = 1,
) -> DistanceMap:
    """The way from every tile to its nearest goal, in one sweep. The options are as in `solve`."""
    goals = None if goal is None else places(goal, "goal")
    core = core_of(maze, goals[0] if goals else None, goals)
    search = search_of("auto", moves, None, 1, None, corners, body)
    lengths, steps = _engine.distances(
        core, search if costs is None else with_costs(search, core, costs)
    )
    return DistanceMap(
        np.frombuffer(lengths).reshape(core.shape).copy(),
        np.frombuffer(steps, np.int32).reshape(*core.shape, 2).copy(),
    )
