import itertools
import signal
import threading
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest
import ratrun


@pytest.mark.parametrize(
    "call",
    [
        lambda: ratrun.count_routes(np.zeros((17, 17)), (0, 0), (16, 16)),
        lambda: ratrun.generate(16000, algorithm="wilson"),
        lambda: ratrun.dataset(50, 2000, algorithm="wilson"),
    ],
)
def test_ctrl_c_from_a_python_thread_ends_a_long_call(call):
    # A shell starts its background jobs with Ctrl-C ignored.
    signal.signal(signal.SIGINT, signal.default_int_handler)
    timer = threading.Timer(0.1, signal.raise_signal, [signal.SIGINT])
    timer.start()
    with pytest.raises(KeyboardInterrupt):
        call()
    timer.join()


def test_routes_are_lazy_and_may_be_abandoned():
    endless = ratrun.routes(np.zeros((30, 30)), (0, 0), (29, 29))
    assert len(set(itertools.islice(endless, 500))) == 500


def test_threads_may_share_a_solver():
    maze = ratrun.generate(40, seed=1, loops=10)
    solver = ratrun.Solver(maze)
    goals = [(x, 79) for x in range(1, 80, 2)] * 5
    with ThreadPoolExecutor(4) as pool:
        steps = list(pool.map(lambda goal: solver.solve((1, 1), goal).steps, goals))
    assert steps == [ratrun.solve(maze, goal=goal).steps for goal in goals]
