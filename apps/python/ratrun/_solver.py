from collections.abc import Iterable
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from . import _engine
from ._arguments import GoalsLike, Place, PlaceLike, cost_table, place, places, real, whole
from ._mazes import MazeLike, bare, wrap_tiles
from ._route import Route
from ._solving import search_of


def _search(
    *,
    algorithm: str = "auto",
    moves: int = 4,
    heuristic: str | None = None,
    weight: float = 1,
    ties: str | None = None,
    corners: str = "never",
    body: int = 1,
    nearest: bool = False,
    smooth: bool = False,
    repeatable: bool = False,
) -> _engine.Search:
    return search_of(
        algorithm, moves, heuristic, weight, ties, corners, body, nearest, smooth, repeatable
    )


def _route(found: tuple[bytes, float, bool, bytes] | None, shape: tuple[int, int]) -> Route | None:
    return found and Route(found[0], found[1], shape, None, found[2], found[3])


class SlicedSearch:
    """A query that is worked on a little at a time. `Solver.begin` makes one."""

    def __init__(self, core: _engine.Slices, shape: tuple[int, int]) -> None:
        self._core = core
        self._shape = shape
        self.route: Route | None = None

    def advance(self, tiles: int) -> bool:
        """Expands at most so many tiles, and returns whether `route` is now the answer."""
        is_done, found = self._core.advance(whole(tiles, "tiles", 0, 2**62))
        self.route = _route(found, self._shape)
        return is_done


class Solver:
    """Answers many queries on one grid, whose walls and costs may change in between.

    Places are (x, y), and arrays are indexed [y, x]. The `options` of its methods are those of
    `ratrun.solve` but `costs`, and `repeatable`, with which a query always gets the same route.
    Threads that share one take turns; each `copy.copy` works by itself, and shares the indexes.
    """

    __slots__ = ("_core", "_shape")

    def __init__(self, walls: MazeLike, costs: ArrayLike | None = None) -> None:
        maze = bare(walls)
        self._shape = maze.shape
        self._core = _engine.Solver(
            maze, None if costs is None else _engine.Costs.of(maze, cost_table(costs))
        )

    def solve(self, start: PlaceLike, goal: GoalsLike, **options: Any) -> Route | None:
        """As `ratrun.solve`."""
        ends = (place(start, "start"), places(goal, "goal"))
        return _route(self._core.solve([ends], _search(**options))[0], self._shape)

    def solve_many(
        self, starts: Iterable[PlaceLike], goals: Iterable[GoalsLike], **options: Any
    ) -> list[Route | None]:
        """A route from each start to its own goal, in one call."""
        queries = [
            (place(start, "start"), places(goal, "goal"))
            for start, goal in zip(starts, goals, strict=True)
        ]
        return [
            _route(found, self._shape) for found in self._core.solve(queries, _search(**options))
        ]

    def begin(self, start: PlaceLike, goal: PlaceLike, **options: Any) -> SlicedSearch:
        """A search that does no work until it is advanced, such as once a frame."""
        core = _engine.Slices(
            self._core, place(start, "start"), place(goal, "goal"), _search(**options)
        )
        return SlicedSearch(core, self._shape)

    def reaches(self, start: PlaceLike, goal: PlaceLike, **options: Any) -> bool:
        """At once, from regions that are kept up to date."""
        return self._core.reaches(place(start, "start"), place(goal, "goal"), _search(**options))

    def would_cut(self, tile: PlaceLike, start: PlaceLike, goal: PlaceLike, **options: Any) -> bool:
        """Whether there is a way now, and would be none with a wall on that tile."""
        return self._core.would_cut(
            place(tile, "tile"), place(start, "start"), place(goal, "goal"), _search(**options)
        )

    def within(self, start: PlaceLike, budget: float, **options: Any) -> dict[Place, float]:
        """The cost of each place that is no dearer than `budget` to reach, the cheapest first."""
        return dict(
            self._core.within(place(start, "start"), real(budget, "budget"), _search(**options))
        )

    def set_wall(self, tile: PlaceLike, wall: bool = True) -> None:
        self._core.set_wall(place(tile, "tile"), bool(wall))

    def set_cost(self, tile: PlaceLike, cost: float) -> None:
        self._core.set_cost(place(tile, "tile"), real(cost, "cost"))

    def build_index(self, moves: int = 4) -> int:
        """Builds now what many queries with no costs would lead to, and returns its bytes."""
        return self._core.build_index(whole(moves, "moves", 4, 8))

    def prepare(self, **options: Any) -> int:
        """Likewise for queries with these options, on ground that costs and changes too."""
        return self._core.prepare(_search(**options))

    @property
    def walls(self) -> NDArray[np.bool_]:
        """A read-only copy."""
        return wrap_tiles(self._core.maze()).walls

    @property
    def costs(self) -> NDArray[np.float64] | None:
        """A read-only copy, or None if there are none."""
        costs = self._core.costs()
        return None if costs is None else np.frombuffer(costs.values()).reshape(self._shape)

    def __copy__(self) -> "Solver":
        other = Solver([[0]])
        other._shape = self._shape
        other._core.take_over(self._core)
        return other

    def __reduce__(self) -> tuple[Any, ...]:
        return Solver, (self.walls, self.costs)

    def __repr__(self) -> str:
        return f"<Solver of {self._shape[1]}x{self._shape[0]} tiles>"
