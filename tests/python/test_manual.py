import doctest

import pytest


@pytest.mark.parametrize(
    "page",
    [
        "docs/python.md",
        "README.md",
        "tests/promises/python.txt",
        "tests/promises/python-cells.txt",
        "tests/promises/python-pictures.txt",
        "tests/promises/python-walkers.txt",
    ],
)
def test_examples_give_what_they_show(root, page):
    result = doctest.testfile(str(root / page), module_relative=False, encoding="utf-8")
    assert result.attempted > 0
    assert result.failed == 0
