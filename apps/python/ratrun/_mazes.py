from collections.abc import Iterable
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import ArrayLike, NDArray

from . import _engine
from ._arguments import (
    MAX_SIDE,
    GoalsLike,
    Place,
    PlaceLike,
    place,
    places,
    wall_table,
    warn,
    whole,
    word,
)
from ._writing import Writable


class Maze(Writable):
    """A grid of tiles with a start and goals. It never changes.

    `walls` is any two-dimensional array or nested list, indexed [y, x]; not 0 is wall. `start` is
    (x, y), and `goal` one such place or several. Ends that are left out are assumed, with a
    warning, when they are needed.
    """

    __slots__ = ("_code", "_core", "_walls")

    def __init__(
        self, walls: ArrayLike, start: PlaceLike | None = None, goal: GoalsLike | None = None
    ) -> None:
        self._hold(
            bare(walls) if start is None and goal is None else core_of_tiles(walls, start, goal),
            None,
        )

    def _hold(self, core: _engine.Maze, code: str | None) -> "Maze":
        self._core = core
        self._code = code
        self._walls: NDArray[np.bool_] | None = None
        return self

    @property
    def walls(self) -> NDArray[np.bool_]:
        """True for a wall, indexed [y, x]. It is read-only: change a copy."""
        if self._walls is None:
            self._walls = np.frombuffer(self._core.walls(), bool).reshape(self._core.shape)
        return self._walls

    @property
    def width(self) -> int:
        """In tiles. In a generated maze, cell (x, y) is tile (2x + 1, 2y + 1)."""
        return self._core.shape[1]

    @property
    def height(self) -> int:
        return self._core.shape[0]

    @property
    def start(self) -> Place | None:
        """(x, y) in tiles, or None if the ends are not known."""
        return self._core.start if self._core.goals else None

    @property
    def goal(self) -> Place | None:
        """The first of `goals`."""
        return next(iter(self._core.goals), None)

    @property
    def goals(self) -> tuple[Place, ...]:
        """A route ends at the first that it touches."""
        return tuple(self._core.goals)

    @property
    def code(self) -> str | None:
        """What `from_code` and the command line take, if it was generated."""
        return self._code

    def _content(self) -> tuple[_engine.Maze, bytes]:
        return self._core, b""

    def __array__(self, dtype: Any = None, copy: bool | None = None) -> NDArray[Any]:
        return np.array(self.walls, dtype) if copy else np.asarray(self.walls, dtype)

    def __eq__(self, other: object) -> bool:
        return self._core.equals(other._core) if isinstance(other, Maze) else NotImplemented

    def __hash__(self) -> int:
        return hash((self._core.walls(), self.start, self.goals))

    def __getstate__(self) -> dict[str, Any]:
        core = self._core
        return {
            "bits": np.packbits(self.walls).tobytes(),
            "shape": core.shape,
            "start": core.start,
            "goals": core.goals,
            "thin_walls": core.thin_walls,
            "code": self._code,
        }

    def __setstate__(self, state: dict[str, Any]) -> None:
        height, width = state["shape"]
        bits = np.unpackbits(np.frombuffer(state["bits"], np.uint8), count=height * width)
        walls = bits.reshape(height, width).view(bool)
        core = _engine.Maze(walls, state["start"], state["goals"], state["thin_walls"])
        self._hold(core, state["code"])

    def __repr__(self) -> str:
        more = f" and {len(self.goals) - 1} more" if len(self.goals) > 1 else ""
        ends = f", from {self.start} to {self.goal}{more}" if self.goals else ""
        code = f" {self._code}" if self._code else ""
        return f"<Maze{code} of {self.width}x{self.height} tiles{ends}>"

    def __str__(self) -> str:
        return _engine.write(self._core, "", "text", b"")[0].decode().rstrip("\n")


class CellMaze(Writable):
    """Cells joined by passages, on any of `GRIDS`. It never changes.

    A place is a cell: (place in its row, row) or, in a round maze, (place clockwise, ring).
    `passages` are pairs of places, and `missing` the cells that a shape leaves out.
    """

    __slots__ = ("_code", "_core")

    def __init__(
        self,
        grid: str,
        width: int,
        height: int,
        passages: Iterable[Iterable[PlaceLike]],
        start: PlaceLike,
        goal: PlaceLike,
        missing: Iterable[PlaceLike] = (),
    ) -> None:
        core = _engine.Maze.joined(
            word(grid, "grid"),
            whole(width, "width", 1, MAX_SIDE),
            whole(height, "height", 1, MAX_SIDE),
            [(place(a, "a passage's end"), place(b, "a passage's end")) for a, b in passages],
            [place(cell, "a missing cell") for cell in missing],
        )
        self._hold(core.with_ends(place(start, "start"), [place(goal, "goal")])[0], None)

    @staticmethod
    def of_map(grid: str, walls: ArrayLike, start: PlaceLike, goal: PlaceLike) -> "CellMaze":
        """A map of "hex" or "triangle" cells, indexed [y, x]. Those that are 0 are all joined."""
        return wrap_cells(core_of_tiles(walls, start, goal).on_grid(word(grid, "grid")))

    def _hold(self, core: _engine.Maze, code: str | None) -> "CellMaze":
        self._core = core
        self._code = code
        return self

    @property
    def grid(self) -> str:
        return self._core.grid

    @property
    def width(self) -> int:
        """In cells; a round maze has its number of rings as width and height."""
        return self._core.size[0]

    @property
    def height(self) -> int:
        return self._core.size[1]

    @property
    def start(self) -> Place:
        return self._core.start

    @property
    def goal(self) -> Place:
        return self._core.goals[0]

    @property
    def cells(self) -> NDArray[np.int32]:
        """A row (x, y) for each cell."""
        return np.frombuffer(self._core.cells(True), np.int32).reshape(-1, 2)

    @property
    def centres(self) -> NDArray[np.float64]:
        """Where each of `cells` is drawn, with y downwards."""
        return np.frombuffer(self._core.centres(), np.float64).reshape(-1, 2)

    @property
    def passages(self) -> NDArray[np.int32]:
        """Two places for each passage."""
        return np.frombuffer(self._core.passages(), np.int32).reshape(-1, 2, 2)

    @property
    def code(self) -> str | None:
        """What `from_code` and the command line take, if it was generated."""
        return self._code

    def _content(self) -> tuple[_engine.Maze, bytes]:
        return self._core, b""

    def __eq__(self, other: object) -> bool:
        return self._core.equals(other._core) if isinstance(other, CellMaze) else NotImplemented

    def __hash__(self) -> int:
        return hash((self._core.passages(), self.start, self.goal))

    def __reduce__(self) -> tuple[Any, ...]:
        missing = np.frombuffer(self._core.cells(False), np.int32).reshape(-1, 2)
        parts = (self.grid, *self._core.size, self.passages, self.start, self.goal, missing)
        return CellMaze, parts, {"code": self._code}

    def __setstate__(self, state: dict[str, Any]) -> None:
        self._code = state["code"]

    def __repr__(self) -> str:
        name = self._code or f"{self.grid} {self.width}x{self.height}"
        return f"<CellMaze {name}, from {self.start} to {self.goal}>"


MazeLike: TypeAlias = Maze | CellMaze | ArrayLike


def wrap_tiles(core: _engine.Maze, code: str | None = None) -> Maze:
    return Maze.__new__(Maze)._hold(core, code)


def wrap_cells(core: _engine.Maze, code: str | None = None) -> CellMaze:
    return CellMaze.__new__(CellMaze)._hold(core, code)


def wrap(core: _engine.Maze, code: str | None = None) -> Maze | CellMaze:
    return wrap_cells(core, code) if core.has_cells else wrap_tiles(core, code)


def bare(maze: MazeLike) -> _engine.Maze:
    """The tiles, with whatever ends they have."""
    if isinstance(maze, Maze):
        return maze._core
    if isinstance(maze, CellMaze):
        raise TypeError("this needs a maze of tiles, not a CellMaze")
    return _engine.Maze(wall_table(maze), (0, 0), [], False)


def core_of_tiles(maze: MazeLike, start: PlaceLike | None, goal: GoalsLike | None) -> _engine.Maze:
    if start is not None and goal is not None and type(maze) is np.ndarray:
        return _engine.Maze(wall_table(maze), place(start, "start"), places(goal, "goal"), False)
    core = bare(maze)
    goals = core.goals
    if start is None and goal is None and goals:
        return core
    first = place(start, "start") if start is not None else core.start if goals else None
    core, notes = core.with_ends(first, goals if goal is None else places(goal, "goal"))
    if notes:
        warn(notes, 4)
    return core


def core_of(maze: MazeLike, start: PlaceLike | None, goal: GoalsLike | None) -> _engine.Maze:
    if not isinstance(maze, CellMaze):
        return core_of_tiles(maze, start, goal)
    if start is None and goal is None:
        return maze._core
    goals = [maze.goal] if goal is None else places(goal, "goal")
    return maze._core.with_ends(None if start is None else place(start, "start"), goals)[0]
