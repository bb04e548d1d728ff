import ratrun


def right(grid, start, goal):
    return ratrun.solve(grid, start, goal)


def test_a_right_function_passes():
    assert ratrun.judge(right, count=60)


def test_a_wrong_one_fails_on_a_small_maze_that_a_notebook_shows():
    def greedy(grid, start, goal):
        return ratrun.solve(grid, start, goal, algorithm="greedy")

    verdict = ratrun.judge(greedy)
    assert not verdict
    assert verdict.fault == "too-long"
    assert greedy(*verdict.arguments).steps > right(*verdict.arguments).steps
    assert "<svg" in verdict._repr_html_()


def test_a_crash_and_a_hang_are_verdicts():
    def hang(*_):
        while True:
            pass

    assert "IndexError" in ratrun.judge(lambda grid, start, goal: grid[999]).report
    assert ratrun.judge(hang, seconds=0.05).fault == "timeout"
