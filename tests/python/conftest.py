import subprocess
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]


@pytest.fixture(autouse=True)
def in_scratch_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("LC_ALL", "C.UTF-8")


@pytest.fixture
def root():
    return ROOT


@pytest.fixture
def program():
    return str(ROOT / "build/release/bin/ratrun")


@pytest.fixture
def command(program):
    def run(line):
        return subprocess.run([program, *line.split()], capture_output=True, check=True).stdout

    return run
