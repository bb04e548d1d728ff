import html
import signal
import threading
import time
import traceback
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any

from . import _engine
from ._arguments import real, whole, word

_FINISHED, _CRASHED, _TOO_SLOW = range(3)


@dataclass(frozen=True, repr=False)
class Verdict:
    """True if the function was right on every maze, so `assert ratrun.judge(f)` is a test.

    Otherwise `fault` names what was wrong, and `arguments` are those of the smallest failing call.
    """

    report: str
    fault: str | None
    arguments: tuple[Any, ...] | None
    _pictures: tuple[str, ...] = ()

    def __bool__(self) -> bool:
        return self.fault is None

    def __repr__(self) -> str:
        return self.report

    def _repr_html_(self) -> str:
        return "".join(self._pictures) + f"<pre>{html.escape(self.report)}</pre>"


class _TimeIsUp(BaseException):
    """No Exception, so that the function cannot catch it by mistake."""


@contextmanager
def _limited(seconds: float) -> Iterator[None]:
    # Only the main thread hears of signals.
    if threading.current_thread() is not threading.main_thread():
        yield
        return

    def ring(*_: object) -> None:
        raise _TimeIsUp

    handler = signal.signal(signal.SIGALRM, ring)
    timer = signal.setitimer(signal.ITIMER_REAL, seconds)
    try:
        yield
    finally:
        signal.setitimer(signal.ITIMER_REAL, *timer)
        signal.signal(signal.SIGALRM, handler)


def _arguments(text: str) -> tuple[Any, ...]:
    head, *lines = ([int(number) for number in line.split()] for line in text.splitlines())
    return (lines[2:], tuple(lines[0]), tuple(lines[1])) if lines else tuple(head)


def _output(answer: Any, task: str) -> str:
    if answer is None or isinstance(answer, str):
        return answer or ""
    if task == "generate":
        rows = getattr(answer, "walls", answer)
        return "\n".join(
            row if isinstance(row, str) else " ".join(str(int(t)) for t in row) for row in rows
        )
    routes = answer if task == "routes" else [answer]
    return "\n".join(str([(int(a), int(b)) for a, b in route]) for route in routes)


def judge(
    function: Callable[..., Any],
    task: str = "shortest",
    *,
    moves: int = 4,
    weighted: bool = False,
    places: str = "x,y",
    count: int = 250,
    seed: int = 1,
    seconds: float = 5,
) -> Verdict:
    """Tries your own function on many mazes, and finds the smallest on which it is wrong.

    For "shortest" it is called as `function(grid, start, goal)`, where `grid[y][x]` is 1 for a wall
    or, if `weighted`, a cost with 0 for a wall. It returns the route's places, or None. For
    "routes" it returns all of them. For "generate" it is `function(width, height, seed)`, and
    returns rows. `places` may be "row,column". Each call may take `seconds`.
    """
    if not callable(function):
        raise TypeError("judge takes your function, such as judge(my_search)")
    if not 0 < real(seconds, "seconds") < 1e6:
        raise ValueError("seconds must be above 0")

    def run(text: str, limit: float) -> tuple[int, str, str, float]:
        arguments = _arguments(text)
        began = time.perf_counter()
        try:
            with _limited(limit):
                output = _output(function(*arguments), task.lower())
        except _TimeIsUp:
            return _TOO_SLOW, "", "", limit
        except Exception as error:
            frames = error.__traceback__ and error.__traceback__.tb_next
            return (
                _CRASHED,
                "",
                "".join(traceback.format_exception(type(error), error, frames, -3)),
                0,
            )
        return _FINISHED, output, "", time.perf_counter() - began

    report, fault, text, pictures = _engine.judge(
        run,
        word(task, "task"),
        whole(moves, "moves", 4, 8),
        bool(weighted),
        word(places, "places"),
        whole(count, "count", 1, 100_000),
        whole(seed, "seed", 0, 2**64 - 1),
        seconds,
    )
    return Verdict(report, fault or None, _arguments(text) if fault else None, tuple(pictures))
