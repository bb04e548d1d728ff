"""Data sets and solving from Python, against scikit-image. Run it with bench/run --python."""

import time
from collections.abc import Callable
from functools import partial

import numpy as np
import ratrun
from skimage.graph import route_through_array


def quickest(*rivals: Callable[[], object]) -> list[float]:
    """Of five runs each, taken in turn."""
    best = [float("inf")] * len(rivals)
    for _ in range(5):
        for number, rival in enumerate(rivals):
            began = time.perf_counter()
            rival()
            best[number] = min(best[number], time.perf_counter() - began)
    return best


def data_sets() -> None:
    one, two = quickest(
        *(partial(ratrun.dataset, 100_000, 10, seed=1, threads=threads) for threads in (1, 2))
    )
    print("| 100,000 solved 10x10 mazes | One thread | Two | Ratio |\n|---|---|---|---|")
    print(f"| `ratrun.dataset` | {one:.2f} s | {two:.2f} s | {one / two:.1f}x |\n")


def solving(side: int, count: int) -> None:
    """Each gets the array that it wants, and returns a whole route."""
    made = ratrun.dataset(count, side, seed=1)
    walls = list(made["walls"])
    costs = [np.where(each, -1.0, 1.0) for each in walls]
    start, goal = (1, 1), (2 * side - 1, 2 * side - 1)

    def theirs() -> list[int]:
        return [len(route_through_array(each, start, goal, False, False)[0]) - 1 for each in costs]

    def ours() -> list[int]:
        found = (ratrun.solve(each, start, goal) for each in walls)
        return [len(route.points) - 1 for route in found if route]

    if not theirs() == ours() == made["steps"].tolist():
        raise SystemExit("scikit-image and Ratrun disagree")
    slow, fast = (seconds / count * 1e6 for seconds in quickest(theirs, ours))
    print(f"| {side}x{side} | {slow:,.0f} µs | {fast:,.1f} µs | {slow / fast:.0f}x |")


if __name__ == "__main__":
    data_sets()
    print("| Cells | `skimage.graph` | `ratrun.solve` | Ratio |\n|---|---|---|---|")
    solving(10, 2000)
    solving(1000, 2)
