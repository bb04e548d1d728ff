import json
import signal
import subprocess
import time
import zipfile
from pathlib import Path

import numpy as np
import pytest
import ratrun


@pytest.mark.parametrize("algorithm", ratrun.GENERATORS)
@pytest.mark.parametrize("ends", ["corners", "random", "farthest"])
def test_each_row_is_its_seed_s_maze_with_a_shortest_route(algorithm, ends):
    options = {"algorithm": algorithm, "ends": ends, "loops": 15}
    data = ratrun.dataset(20, 6, 4, seed=1, **options)
    for walls, solution, start, goal, steps, seed in zip(*data.values(), strict=True):
        maze = ratrun.generate(6, 4, seed=seed, **options)
        assert ratrun.Maze(walls, start, goal) == maze
        assert steps == ratrun.solve(maze).steps == solution.sum() - 1 > 0
        assert ratrun.solve(walls | ~solution, start, goal).steps == steps


def test_shards_threads_and_files_hold_the_same(command):
    whole = ratrun.dataset(9000, 7, 5, seed=4, loops=10, ends="random", threads=1)
    shard = ratrun.dataset(8000, 7, 5, seed=4, loops=10, ends="random", skip=1000)
    line = "generate --count 8000 --skip 1000 --size 7x5 --seed 4 --loops 10 --ends random"
    command(f"{line} -o a.npz")
    with np.load("a.npz") as file:
        assert list(file) == list(whole)
        for name, array in whole.items():
            assert file[name].dtype == array.dtype
            assert np.array_equal(array[1000:], shard[name])
            assert np.array_equal(array[1000:], file[name])
    lines = command(line).splitlines()
    last = json.loads(lines[-1])
    assert (len(lines), last["index"], last["seed"]) == (8000, 8999, whole["seeds"][-1])
    assert np.array_equal(last["walls"], whole["walls"][-1])
    assert sorted(last["route"]) == np.argwhere(whole["solutions"][-1].T).tolist()
    assert ratrun.read(lines[-1].decode()) == ratrun.from_code(last["code"])


def test_memory_does_not_grow_with_the_count(program):
    def peak(count):
        line = f"time -f %M {program} generate --count {count} --size 10 --seed 1 -o a.npz"
        return int(subprocess.run(line.split(), capture_output=True, check=True).stderr)

    assert peak(10_000) + 10_000 > peak(100_000)  # kilobytes; the file grows by 80,000
    with zipfile.ZipFile("a.npz") as archive:
        assert archive.testzip() is None


@pytest.mark.parametrize("ending", [signal.SIGINT, signal.SIGTERM])
def test_an_interrupted_run_leaves_the_old_file(program, tmp_path, ending):
    (tmp_path / "a.npz").write_text("old")
    line = f"{program} generate --count 10000000 --size 10 --seed 1 -o a.npz"
    with subprocess.Popen(line.split()) as run:
        written = Path(f"/proc/{run.pid}/io")
        while "\nwchar: 0\n" in written.read_text() and run.poll() is None:
            time.sleep(0.01)
        run.send_signal(ending)
    assert run.returncode == 2
    assert [file.read_text() for file in tmp_path.iterdir()] == ["old"]


def test_parts_share_no_maze_and_distinct_repeats_none(command):
    def walls(count, seed, **options):
        return [maze.tobytes() for maze in ratrun.dataset(count, 4, seed=seed, **options)["walls"]]

    assert set(walls(1000, 1)) & set(walls(1000, 2))
    test, train = walls(1000, 1, part="1/5", distinct=True), walls(1000, 2, part="2-5/5")
    assert len(set(test)) == 1000
    assert not set(test) & set(train)
    assert walls(10, 1, part="1/5", distinct=True, skip=990) == test[990:]
    lines = command("generate --count 1000 --size 4 --seed 1 --part 1/5 --distinct").splitlines()
    assert np.array(json.loads(lines[-1])["walls"], bool).tobytes() == test[-1]
    with pytest.raises(ValueError, match="only 192 different"):
        ratrun.dataset(193, 3, seed=1, distinct=True)
    with pytest.raises(ValueError, match="different mazes of this kind"):
        ratrun.dataset(5, 3, seed=1, loops=100, distinct=True)
