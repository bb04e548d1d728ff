import numpy as np
import pytest
import ratrun


def rings(gaps):
    """Five black rings on white, each with a gap at the top (-1), the bottom (1) or nowhere."""
    y, x = np.mgrid[-260:260, -260:260]
    radius = np.hypot(x, y)
    ink = np.zeros(radius.shape, bool)
    for ring, side in enumerate(gaps):
        ink |= (abs(radius - 40 * (5 - ring)) < 2.5) & ~((abs(x) < 17) & (y * side > 0))
    return ~ink


@pytest.mark.parametrize(
    "encode",
    [
        lambda floor: floor,
        lambda floor: floor * 0.9,
        lambda floor: floor * 230,
        lambda floor: (floor * 60000).astype(np.uint16),
        lambda floor: np.dstack([floor * 255] * 3).astype(np.uint8),
        lambda floor: np.dstack([floor * 0] * 3 + [~floor * 255]).astype(np.uint8),
        np.asfortranarray,
    ],
)
def test_a_round_maze_is_solved_from_any_kind_of_pixels(encode):
    floor = rings([-1, 1, -1, 1, -1])
    way = ratrun.solve_picture(encode(floor), (260, 60), (260, 260))
    x, y = way.points.T
    assert floor[y, x].all() and way.maze is None
    assert (x[0], y[0], x[-1], y[-1]) == (260, 60, 260, 260)
    assert len(x) > 1500


def test_a_doubt_and_bad_pixels_are_errors():
    with pytest.raises(ratrun.Error, match="pixel"):
        ratrun.solve_picture(rings([-1, 1, 0, 1, -1]), (260, 60), (260, 260))
    with pytest.raises(ratrun.Error, match="no maze"):
        ratrun.solve_picture(np.ones((300, 300)))
    with pytest.raises(ratrun.Error, match="outside"):
        ratrun.solve_picture(rings([1] * 5), (0, 0), (600, 0))
    for bad in ([], np.ones((4, 4, 2)), np.full((9, 9), np.nan), -np.ones((9, 9))):
        with pytest.raises(ValueError, match="pixels must"):
            ratrun.solve_picture(bad)
