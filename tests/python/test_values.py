import importlib.metadata
import json
import pickle
from xml.etree import ElementTree

import numpy as np
import pytest
import ratrun


@pytest.mark.parametrize("grid", ratrun.GRIDS)
def test_mazes_and_routes_are_values(grid, command):
    maze = ratrun.generate(7, seed=5, loops=10, grid=grid, ends="random", algorithm="kruskal")
    assert maze == ratrun.from_code(maze.code) != ratrun.generate(7, seed=6, grid=grid)
    assert maze == ratrun.read(command(f"show {maze.code} --format json").decode())
    for value in (maze, ratrun.solve(maze)):
        copy = pickle.loads(pickle.dumps(value))
        assert (copy, hash(copy), repr(copy)) == (value, hash(value), repr(value))
        assert ElementTree.fromstring(copy._repr_svg_()).tag.endswith("svg")
    info = json.loads(command(f"info {maze.code} --json"))
    assert ratrun.difficulty(maze).score == info["difficulty"]["score"]
    assert ratrun.survey(maze).loops == info["loops"]


@pytest.mark.parametrize("name", ["a.txt", "a.csv", "a.json", "a.npy"])
def test_a_saved_maze_is_the_command_s_and_reads_back(name, command, tmp_path):
    maze = ratrun.generate(6, 3, seed=1, ends="farthest")
    maze.save(name)
    command(f"show {maze.code} -o b{name}")
    assert (tmp_path / name).read_bytes() == (tmp_path / f"b{name}").read_bytes()
    assert ratrun.load(name) == maze


def test_numpy_reads_a_single_maze(command):
    command("generate --size 6x3 --seed 1 -o a.npy")
    assert np.array_equal(np.load("a.npy") == 1, ratrun.generate(6, 3, seed=1).walls)


def test_a_maze_keeps_its_own_walls():
    walls = np.zeros((2, 2), bool)
    maze = ratrun.Maze(walls, (0, 0), (1, 1))
    walls[:] = True
    assert not maze.walls.any()
    with pytest.raises(ValueError, match="read-only"):
        maze.walls[0, 0] = True


def test_a_solver_pickles_with_its_changes():
    maze, costs = ratrun.read_costs("S 5 1\n1 1 G")
    solver = ratrun.Solver(maze, costs)
    solver.set_wall((0, 1))
    assert pickle.loads(pickle.dumps(solver)).solve(maze.start, maze.goal).cost == 7


def test_generation_events_carve_the_maze():
    carved = [event for event in ratrun.generation_events(5, seed=1) if event.kind == "carve"]
    walls = ratrun.generate(5, seed=1).walls
    assert len(carved) == 24
    assert not any(
        walls[(e.at[1] + e.source[1]) // 2, (e.at[0] + e.source[0]) // 2] for e in carved
    )


def test_the_package_has_the_engine_s_version():
    assert importlib.metadata.version("ratrun") == ratrun.__version__
