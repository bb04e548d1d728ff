import copy
import heapq
import itertools
import math
import pickle

import numpy as np
import pytest
import ratrun


def plain_distances(walls, goal, moves, costs):
    best = np.full(walls.shape, math.inf)
    frontier = [(0.0, goal)]
    while frontier:
        distance, (x, y) = heapq.heappop(frontier)
        if best[y, x] < math.inf:
            continue
        best[y, x] = distance
        for u, v in itertools.product((x - 1, x, x + 1), (y - 1, y, y + 1)):
            inside = 0 <= u < walls.shape[1] and 0 <= v < walls.shape[0]
            allowed = moves == 8 or u == x or v == y
            if inside and allowed and not (walls[v, u] or walls[y, u] or walls[v, x]):
                step = math.hypot(u - x, v - y) * costs[y, x]
                heapq.heappush(frontier, (distance + step, (u, v)))
    return best


@pytest.mark.parametrize("moves", [4, 8])
def test_solve_distances_and_a_changing_solver_agree_with_plain_dijkstra(moves):
    dice = np.random.default_rng(moves)
    for _ in range(40):
        walls = dice.random((7, 11)) < 0.25
        walls[1, 2] = walls[6, 9] = False
        costs = dice.integers(1, 6, walls.shape)
        solver = ratrun.Solver(walls, costs)
        walls[3, 4], costs[5, 9] = True, 7
        solver.set_wall((4, 3))
        solver.set_cost((9, 5), 7)
        expected = plain_distances(walls, (9, 6), moves, costs)
        found = ratrun.distances(walls, (9, 6), moves=moves, costs=costs)
        assert np.allclose(found.distances, expected)
        assert ((found.next[..., 0] < 0) == np.isinf(expected)).all()
        for route in (
            ratrun.solve(walls, (2, 1), (9, 6), moves=moves, costs=costs),
            solver.solve((2, 1), (9, 6), moves=moves),
        ):
            assert (route.cost if route else math.inf) == pytest.approx(expected[1, 2])
            assert route is None or not (route.mask & walls).any()


def test_any_array_of_numbers_is_the_same_maze():
    maze = ratrun.generate(40, 7, seed=3)
    walls, expected = maze.walls, ratrun.solve(maze)
    kinds = ["i1", "u8", ">i4", "f2", ">f8", "g", "c8", object]
    shapes = [
        walls.tolist(),
        np.asfortranarray(walls),
        walls[::-1, ::-1].copy()[::-1, ::-1],
        np.repeat(walls, 2, 1)[:, ::2],
        walls * 256,
        walls * -0.5,
        (walls * np.uint8(2)).view(bool),
    ]
    for array in [walls.astype(kind) for kind in kinds] + shapes:
        assert ratrun.solve(array, np.array(maze.start), list(maze.goal)) == expected


def test_a_route_ends_at_the_nearest_goal():
    assert list(ratrun.solve([[0] * 5], (1, 0), [(4, 0), (0, 0)])) == [(1, 0), (0, 0)]
    assert ratrun.solve([[0]], (0, 0), (0, 0)).steps == 0


def test_assumed_ends_are_told():
    with pytest.warns(ratrun.Note, match="from 0,0 to 2,0"):
        assert ratrun.solve([[0, 0, 0]]).steps == 2


@pytest.mark.parametrize("grid", ratrun.GRIDS)
def test_counts_equal_the_listed_routes(grid):
    maze = ratrun.generate(4, seed=2, loops=25, grid=grid)
    steps = [route.steps for route in ratrun.routes(maze)]
    assert len(steps) == ratrun.count_routes(maze) > 1
    assert ratrun.count_routes_by_length(maze) == {n: steps.count(n) for n in steps}
    assert [route.steps for route in ratrun.routes(maze, order="length")] == sorted(steps)
    assert ratrun.solve(maze).steps == min(steps)
    traced = [event.at for event in ratrun.search_events(maze) if event.kind == "trace"]
    assert len(traced) == min(steps) + 1


def test_a_count_may_have_thousands_of_digits():
    assert ratrun.count_routes(np.zeros((2, 16000)), (0, 0), (15999, 1)) == 2**15999


OPEN = np.zeros((2, 3))


@pytest.mark.parametrize(
    ("call", "kind", "cause"),
    [
        (lambda: ratrun.solve([[0, 0], [0]], (0, 0), (1, 0)), ValueError, "same length"),
        (lambda: ratrun.solve([0, 0]), ValueError, "two dimensions"),
        (lambda: ratrun.solve([[]]), ValueError, "from 1 to"),
        (lambda: ratrun.solve([["#", "."]]), TypeError, "numbers"),
        (lambda: ratrun.solve(None), TypeError, "numbers"),
        (lambda: ratrun.solve("S.G"), TypeError, "ratrun.read"),
        (lambda: ratrun.solve(OPEN, (0, 0), (1, 2)), ValueError, "outside"),
        (lambda: ratrun.solve(OPEN, (-1, 0), (2**70, 0)), ValueError, "outside"),
        (lambda: ratrun.solve(OPEN, (0.5, 0), (1, 1)), TypeError, "start"),
        (lambda: ratrun.solve(OPEN, (0, 0), []), ValueError, "at least one"),
        (lambda: ratrun.solve([[1, 0]], (0, 0), (1, 0)), ValueError, "on a wall"),
        (lambda: ratrun.solve(OPEN, (0, 0), (1, 1), algorithm="x"), ValueError, "choose from"),
        (lambda: ratrun.solve(OPEN, (0, 0), (1, 1), algorithm=[]), TypeError, "algorithm"),
        (lambda: ratrun.solve(OPEN, (0, 0), (1, 1), moves=6), ValueError, "4 or 8"),
        (lambda: ratrun.solve(OPEN, (0, 0), (1, 1), costs=OPEN.T + 1), ValueError, "shape"),
        (lambda: ratrun.solve(OPEN, (0, 0), (1, 1), costs=OPEN + math.nan), ValueError, "0,0"),
        (lambda: list(ratrun.search_events(OPEN, (0, 0), (1, 1), ties="x")), ValueError, "x"),
        (lambda: ratrun.Solver(OPEN).set_wall((3, 0)), ValueError, "outside"),
        (lambda: ratrun.Solver(ratrun.generate(3, grid="hex")), TypeError, "tiles"),
        (lambda: ratrun.generate(0, 4), ValueError, "width"),
        (lambda: ratrun.generate(4, seed=-1), ValueError, "seed"),
        (lambda: ratrun.generate(4, loops="5"), TypeError, "loops"),
        (lambda: ratrun.generate(4, grid="hex", algorithm="eller"), ValueError, "eller"),
        (lambda: ratrun.CellMaze("hex", 3, 3, [((0, 0), (9, 9))], (0, 0), (1, 1)), ValueError, "9"),
        (lambda: ratrun.dataset(10**12, 4), ValueError, "up to"),
        (lambda: ratrun.dataset(1, 4, skip=3), ValueError, "seed"),
        (lambda: ratrun.from_code("prim:4"), ValueError, "code"),
        (lambda: ratrun.read("S?G"), ValueError, "column 2"),
        (lambda: ratrun.generate(2).save("a.png"), ValueError, "png"),
    ],
)
def test_bad_input_names_its_cause(call, kind, cause):
    with pytest.raises(kind, match=cause):
        call()


def test_walkers_and_batches():
    field = [[0, 0, 0, 1, 0], [0, 0, 0, 1, 0], [0, 0, 0, 1, 0]]
    route = ratrun.solve(field, (0, 0), (3, 2), body=2, nearest=True, smooth=True)
    assert (route.reached, route.waypoints.tolist()) == (False, [[0, 0], [1, 1]])
    assert pickle.loads(pickle.dumps(route)).reached is False
    assert not ratrun.has_line_of_sight(field, (0, 0), (4, 0))
    solver = ratrun.Solver(field)
    solver.prepare(moves=8)
    assert [
        r and r.steps for r in solver.solve_many([(0, 0), (0, 0)], [(2, 2), (4, 0)], moves=8)
    ] == [2, None]
    assert solver.within((0, 0), 1) == {(0, 0): 0, (1, 0): 1, (0, 1): 1}
    assert solver.would_cut((4, 1), (4, 0), (4, 2))
    other = copy.copy(solver)
    other.set_wall((3, 0), False)
    assert other.reaches((0, 0), (4, 0))
    assert not solver.reaches((0, 0), (4, 0))
    search = other.begin((0, 2), (4, 2))
    assert not search.advance(2)
    assert search.advance(100)
    assert search.route.steps == 8
