from collections.abc import Iterator
from decimal import Decimal
from typing import Literal, NamedTuple

from . import _engine
from ._arguments import GoalsLike, PlaceLike, whole
from ._mazes import CellMaze, MazeLike, bare, core_of
from ._route import Route


def routes(
    maze: MazeLike,
    start: PlaceLike | None = None,
    goal: GoalsLike | None = None,
    *,
    order: Literal["dfs", "length"] = "dfs",
) -> Iterator[Route]:
    """Every route that repeats no place, found as they are asked for.

    "dfs" tries right, down, left and up, in constant memory; "length" gives the shortest first.
    """
    if order not in ("dfs", "length"):
        raise ValueError(f"order must be 'dfs' or 'length', not {order!r}")
    core = core_of(maze, start, goal)
    stream = _engine.routes(core, order == "length")
    return (Route(found, len(found) / 8 - 1, core.shape, core) for found in iter(stream.next, None))


def _bytes(memory: int | None) -> int:
    return 0 if memory is None else whole(memory, "memory", 1, 2**62)


def _exact(digits: str) -> int:
    return int(Decimal(digits))  # int() alone refuses more than 4300 digits


def count_routes(
    maze: MazeLike,
    start: PlaceLike | None = None,
    goal: GoalsLike | None = None,
    *,
    memory: int | None = None,
) -> int:
    """The exact number of `routes`, without listing them.

    The work is exponential in the maze's width. Raises Error if it needs more than `memory` bytes,
    by default 4 GiB or half of the machine's.
    """
    return _exact(_engine.count(core_of(maze, start, goal), False, _bytes(memory))[0])


def count_routes_by_length(
    maze: MazeLike,
    start: PlaceLike | None = None,
    goal: GoalsLike | None = None,
    *,
    memory: int | None = None,
) -> dict[int, int]:
    """Like `count_routes`, for each number of steps."""
    lengths = _engine.count(core_of(maze, start, goal), True, _bytes(memory))[1]
    return {steps: _exact(count) for steps, count in lengths.items()}


class Difficulty(NamedTuple):
    """What a person with a pencil meets. Where walls are thin, it counts cells."""

    band: str
    """easy, medium, hard or expert."""
    wasted: int
    """Steps beyond the shortest route, from the easier end."""
    detour: float
    """The shortest route over the straight line between its ends."""
    forks: int
    deepest_wrong_turn: int
    score: int


def difficulty(
    maze: MazeLike, start: PlaceLike | None = None, goal: GoalsLike | None = None
) -> Difficulty | None:
    """None where there is no route."""
    measures = _engine.difficulty(core_of(maze, start, goal))
    return measures and Difficulty(*measures)


class Survey(NamedTuple):
    """The shape of a maze's floor."""

    floor: int
    regions: int
    loops: int
    dead_ends: int


def survey(maze: MazeLike) -> Survey:
    """Counts tiles, or cells in a CellMaze and in a file that has thin walls."""
    return Survey(*_engine.survey(maze._core if isinstance(maze, CellMaze) else bare(maze)))
