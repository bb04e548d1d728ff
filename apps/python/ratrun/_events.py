from collections.abc import Iterator
from typing import NamedTuple

from numpy.typing import ArrayLike

from . import _engine
from ._arguments import GoalsLike, Place, PlaceLike
from ._making import recipe
from ._mazes import MazeLike, core_of
from ._solving import search_of, with_costs

_KINDS = (
    "open",
    "improve",
    "take",
    "drop",
    "carve",
    "build",
    "advance",
    "retreat",
    "prune",
    "found",
    "trace",
)


class Event(NamedTuple):
    """One step of an algorithm, as in `ratrun solve --trace`. Places are (x, y)."""

    kind: str
    at: Place
    source: Place
    g: float
    """The cost so far."""
    h: float
    """The estimate of the rest."""
    backward: bool


def _events_of(stream: _engine.EventStream) -> Iterator[Event]:
    return (Event(_KINDS[fields[0]], *fields[1:]) for fields in iter(stream.next, None))


def search_events(
    maze: MazeLike,
    start: PlaceLike | None = None,
    goal: GoalsLike | None = None,
    *,
    algorithm: str = "astar",
    moves: int = 4,
    costs: ArrayLike | None = None,
    heuristic: str | None = None,
    weight: float = 1,
    ties: str | None = None,
) -> Iterator[Event]:
    """The steps that `solve` takes, as they are asked for."""
    core = core_of(maze, start, goal)
    search = search_of(algorithm, moves, heuristic, weight, ties)
    if costs is not None:
        search = with_costs(search, core, costs)
    return _events_of(_engine.search_events(core, search))


def generation_events(
    width: int,
    height: int | None = None,
    *,
    seed: int | None = None,
    algorithm: str = "prim",
    loops: float = 0,
    grid: str = "square",
) -> Iterator[Event]:
    """The steps that `generate` takes, as they are asked for."""
    made = recipe(width, height, seed, loops, algorithm=algorithm, grid=grid)
    return _events_of(_engine.generation_events(made))
