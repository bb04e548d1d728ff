"""Reads a maze as `ratrun judge` gives it. The search is yours to write.

Check it with: ratrun judge -- python3 starter.py
"""

import sys

Place = tuple[int, int]


def search(walls: list[list[int]], start: Place, goal: Place) -> list[Place]:
    """A shortest route as (x, y) places, or [] if there is none. walls[y][x] is 1 for a wall."""
    return []


width, height, start_x, start_y, goal_x, goal_y, *tiles = map(int, sys.stdin.read().split())
rows = [tiles[y * width : (y + 1) * width] for y in range(height)]
for x, y in search(rows, (start_x, start_y), (goal_x, goal_y)):
    print(x, y)
