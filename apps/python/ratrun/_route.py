from collections.abc import Iterator
from typing import Any

import numpy as np
from numpy.typing import NDArray

from . import _engine
from ._arguments import Place
from ._mazes import wrap
from ._writing import Writable


class Route(Writable):
    """The places from a start to a goal, both included. Iterating gives each as (x, y)."""

    __slots__ = ("_cost", "_maze", "_points", "_reached", "_shape", "_waypoints")

    def __init__(
        self,
        points: bytes,
        cost: float,
        shape: tuple[int, int],
        maze: _engine.Maze | None,
        reached: bool = True,
        waypoints: bytes = b"",
    ) -> None:
        self._reached = reached
        self._waypoints = waypoints
        self._points = points
        self._cost = cost
        self._shape = shape
        self._maze = maze

    @property
    def steps(self) -> int:
        """The number of moves. In a Maze, going from one cell to the next takes two."""
        return len(self) - 1

    @property
    def cost(self) -> float:
        """Each move's length, times the cost of the tile that it enters."""
        return self._cost

    @property
    def points(self) -> NDArray[np.int32]:
        """A row (x, y) for each place."""
        return np.frombuffer(self._points, np.int32).reshape(-1, 2)

    @property
    def reached(self) -> bool:
        """False if it was allowed to end at the `nearest` place, and had to."""
        return self._reached

    @property
    def waypoints(self) -> NDArray[np.int32]:
        """With `smooth`, a row (x, y) for each end and each turn of the route pulled straight."""
        return np.frombuffer(self._waypoints, np.int32).reshape(-1, 2)

    @property
    def mask(self) -> NDArray[np.bool_]:
        """True along the route, indexed [y, x] like the walls."""
        mask = np.zeros(self._shape, bool)
        x, y = self.points.T
        mask[y, x] = True
        return mask

    def _content(self) -> tuple[_engine.Maze, bytes]:
        if self._maze is None:
            raise ValueError("a Solver's walls change, so its routes are not written with them")
        return self._maze, self._points

    def _repr_svg_(self) -> str | None:
        return None if self._maze is None else super()._repr_svg_()

    def __len__(self) -> int:
        return len(self._points) // 8

    def __getitem__(self, index: int) -> Place:
        x, y = self.points[index].tolist()
        return x, y

    def __iter__(self) -> Iterator[Place]:
        return map(tuple, self.points.tolist())

    def __eq__(self, other: object) -> bool:
        return self._points == other._points if isinstance(other, Route) else NotImplemented

    def __hash__(self) -> int:
        return hash(self._points)

    def __getstate__(self) -> dict[str, Any]:
        maze = None if self._maze is None else wrap(self._maze)
        return {
            "points": self.points,
            "cost": self._cost,
            "shape": self._shape,
            "maze": maze,
            "reached": self._reached,
            "waypoints": self.waypoints,
        }

    def __setstate__(self, state: dict[str, Any]) -> None:
        self._points = state["points"].astype(np.int32).tobytes()
        self._cost = state["cost"]
        self._reached = state.get("reached", True)
        self._waypoints = np.asarray(state.get("waypoints", ()), np.int32).tobytes()
        self._shape = state["shape"]
        self._maze = None if state["maze"] is None else state["maze"]._core

    def __repr__(self) -> str:
        cost = "" if self._cost == self.steps else f", cost {self._cost:g}"
        return f"<Route of {self.steps} steps from {self[0]} to {self[-1]}{cost}>"
