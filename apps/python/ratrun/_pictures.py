from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike, NDArray

from . import _engine
from ._arguments import PlaceLike, place, warn, word
from ._mazes import CellMaze, Maze, wrap


@dataclass(frozen=True, eq=False)
class PictureRoute:
    """The way through a picture.

    `points` has a row of (x, y) for each pixel on it. `maze` is the maze itself, if it has square
    cells, and otherwise None.
    """

    points: NDArray[np.int32]
    maze: Maze | CellMaze | None


def _packed(pixels: ArrayLike) -> NDArray[np.uint32]:
    array = np.asarray(pixels)
    if array.ndim == 2:
        array = array[..., np.newaxis]
    if array.ndim != 3 or array.shape[2] not in (1, 3, 4) or array.size == 0:
        raise ValueError("pixels must be indexed [y, x], or [y, x, channel] with RGB or RGBA")
    if array.dtype.kind not in "buif":
        raise TypeError("pixels must be numbers")
    _engine.check_picture_size(array.shape[1], array.shape[0])
    if array.dtype != np.uint8:
        if not 0 <= array.min() <= array.max() <= 65535:
            raise ValueError("pixels must be from 0 to 1, to 255 or to 65535")
        white = next(level for level in (1, 255, 65535) if array.max() <= level)
        array = np.rint(array * np.float32(255 / white)).astype(np.uint8)
    bgra = np.full((*array.shape[:2], 4), 255, np.uint8)
    bgra[..., :3] = array[..., 2::-1]
    if array.shape[2] == 4:
        bgra[..., 3] = array[..., 3]
    return bgra.view("<u4")[..., 0]


def solve_picture(
    pixels: ArrayLike,
    start: PlaceLike | None = None,
    goal: PlaceLike | None = None,
    *,
    wall: str | None = None,
) -> PictureRoute | None:
    """The way through a photograph, scan or drawing of a maze, or None if there is plainly none.

    `pixels` is grey, RGB or RGBA, as `numpy.asarray` gives it for an image of Pillow's. `start` and
    `goal` are pixels, and are looked for if they are left out. `wall` is "black" or "white". Where
    the ends or a wall are in doubt, `Error` says where.
    """
    points, core, notes = _engine.solve_picture(
        _packed(pixels),
        None if start is None else place(start, "start"),
        None if goal is None else place(goal, "goal"),
        word("" if wall is None else wall, "wall"),
    )
    warn(notes, 2)
    if not points:
        return None
    route = np.frombuffer(points, np.int32).reshape(-1, 2)
    return PictureRoute(route, None if core is None else wrap(core))
