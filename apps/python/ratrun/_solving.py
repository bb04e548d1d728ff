import functools
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray

from . import _engine
from ._arguments import GoalsLike, PlaceLike, cost_table, place, places, real, whole, word
from ._mazes import MazeLike, bare, core_of, wrap_tiles
from ._route import Route


def _checked_search(
    algorithm: str, moves: int, heuristic: str | None, weight: float, ties: str | None
) -> _engine.Search:
    return _engine.Search(
        word(algorithm, "algorithm"),
        whole(moves, "moves", 4, 8),
        word("" if heuristic is None else heuristic, "heuristic"),
        real(weight, "weight"),
        word("" if ties is None else ties, "ties"),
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
) -> Route | None:
    """The cheapest route to the nearest goal, or None where there is none.

    `maze` is a Maze, a CellMaze, or any two-dimensional array, indexed [y, x], in which not 0 is
    wall. `start` is (x, y), and `goal` one such place or several.

    With 8 `moves`, a diagonal is the root of 2 long and needs floor on both sides. `costs`, indexed
    [y, x], is the price of entering each tile. `heuristic` is one of `HEURISTICS`, which `weight`
    multiplies, and `ties` is "nearest", "newest" or "oldest". Among `SOLVERS`, dfs, greedy and
    wall-follower may give a longer route, as may an estimate that is too high.
    """
    core = core_of(maze, start, goal)
    search = search_of(algorithm, moves, heuristic, weight, ties)
    found = (search if costs is None else with_costs(search, core, costs)).solve(core)
    return found and Route(found[0], found[1], core.shape, core)


class Solver:
    """Answers many queries on one grid, whose walls and costs may change in between.

    Places are (x, y), and arrays are indexed [y, x]. Threads that share one take turns.
    """

    __slots__ = ("_core", "_shape")

    def __init__(self, walls: MazeLike, costs: ArrayLike | None = None) -> None:
        maze = bare(walls)
        self._shape = maze.shape
        self._core = _engine.Solver(
            maze, None if costs is None else _engine.Costs.of(maze, cost_table(costs))
        )

    def solve(
        self,
        start: PlaceLike,
        goal: GoalsLike,
        *,
        algorithm: str = "auto",
        moves: int = 4,
        heuristic: str | None = None,
        weight: float = 1,
        ties: str | None = None,
    ) -> Route | None:
        """As `ratrun.solve`."""
        search = search_of(algorithm, moves, heuristic, weight, ties)
        found = self._core.solve(place(start, "start"), places(goal, "goal"), search)
        return found and Route(found[0], found[1], self._shape, None)

    def set_wall(self, tile: PlaceLike, wall: bool = True) -> None:
        self._core.set_wall(place(tile, "tile"), bool(wall))

    def set_cost(self, tile: PlaceLike, cost: float) -> None:
        self._core.set_cost(place(tile, "tile"), real(cost, "cost"))

    def build_index(self, moves: int = 4) -> int:
        """Builds now what many queries would lead to, and returns its size in bytes."""
        return self._core.build_index(whole(moves, "moves", 4, 8))

    @property
    def walls(self) -> NDArray[np.bool_]:
        """A read-only copy."""
        return wrap_tiles(self._core.maze()).walls

    @property
    def costs(self) -> NDArray[np.float64] | None:
        """A read-only copy, or None if there are none."""
        costs = self._core.costs()
        return None if costs is None else np.frombuffer(costs.values()).reshape(self._shape)

    def __reduce__(self) -> tuple[Any, ...]:
        return Solver, (self.walls, self.costs)

    def __repr__(self) -> str:
        return f"<Solver of {self._shape[1]}x{self._shape[0]} tiles>"


class DistanceMap(NamedTuple):
    """Both are indexed [y, x]."""

    distances: NDArray[np.float64]
    """The cost to the nearest goal; infinite on walls and where none is reached."""
    next: NDArray[np.int32]
    """The (x, y) to go to; (-1, -1) where the distance is infinite."""


def distances(
    maze: MazeLike, goal: GoalsLike | None = None, *, moves: int = 4, costs: ArrayLike | None = None
) -> DistanceMap:
    """The way from every tile to its nearest goal, in one sweep. The options are as in `solve`."""
    goals = None if goal is None else places(goal, "goal")
    core = core_of(maze, goals[0] if goals else None, goals)
    search = search_of("auto", moves, None, 1, None)
    lengths, steps = _engine.distances(
        core, search if costs is None else with_costs(search, core, costs)
    )
    return DistanceMap(
        np.frombuffer(lengths).reshape(core.shape).copy(),
        np.frombuffer(steps, np.int32).reshape(*core.shape, 2).copy(),
    )
