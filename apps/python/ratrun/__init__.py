"""Make, solve and count mazes.

Places are (x, y) from the top left. Arrays are indexed [y, x].
"""

from . import _engine
from ._arguments import Note, Place
from ._engine import Error, GaveUp
from ._events import Event, generation_events, search_events
from ._judging import Verdict, judge
from ._making import dataset, generate, generate_cells
from ._mazes import CellMaze, Maze
from ._measures import (
    Difficulty,
    Survey,
    count_routes,
    count_routes_by_length,
    difficulty,
    routes,
    survey,
)
from ._pictures import PictureRoute, solve_picture
from ._reading import from_code, load, load_costs, read, read_costs
from ._route import Route
from ._solver import SlicedSearch, Solver
from ._solving import DistanceMap, distances, has_line_of_sight, solve

__version__ = _engine.version
GENERATORS = tuple(_engine.generators)
GROUNDS = tuple(_engine.grounds)
SOLVERS = tuple(_engine.solvers)
HEURISTICS = tuple(_engine.heuristics)
GRIDS = tuple(_engine.grids)

__all__ = [
    "GENERATORS",
    "GRIDS",
    "GROUNDS",
    "HEURISTICS",
    "SOLVERS",
    "CellMaze",
    "Difficulty",
    "DistanceMap",
    "Error",
    "Event",
    "GaveUp",
    "Maze",
    "Note",
    "PictureRoute",
    "Place",
    "Route",
    "SlicedSearch",
    "Solver",
    "Survey",
    "Verdict",
    "count_routes",
    "count_routes_by_length",
    "dataset",
    "difficulty",
    "distances",
    "from_code",
    "generate",
    "generate_cells",
    "generation_events",
    "has_line_of_sight",
    "judge",
    "load",
    "load_costs",
    "read",
    "read_costs",
    "routes",
    "search_events",
    "solve",
    "solve_picture",
    "survey",
]

# Pickles then name the package, and survive a change to its private modules.
for _name in __all__:
    if isinstance(globals()[_name], type) and _name != "Place":
        globals()[_name].__module__ = __name__
