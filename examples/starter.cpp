// Reads a maze as `ratrun judge` gives it. The search is yours to write.
// Check it with: g++ starter.cpp -o starter && ratrun judge -- ./starter

#include <iostream>
#include <vector>

struct Place {
    int x = 0;
    int y = 0;
};

struct Maze {
    int width = 0;
    int height = 0;
    Place start;
    Place goal;
    std::vector<std::vector<int>> walls;  // walls[y][x] is 1 for a wall
};

// A shortest route, or nothing if there is none.
std::vector<Place> search([[maybe_unused]] const Maze& maze) {
    return {};
}

int main() {
    Maze maze;
    std::cin >> maze.width >> maze.height >> maze.start.x >> maze.start.y >> maze.goal.x >>
        maze.goal.y;
    maze.walls.assign(maze.height, std::vector<int>(maze.width));
    for (std::vector<int>& row : maze.walls) {
        for (int& tile : row) std::cin >> tile;
    }
    for (const Place place : search(maze)) std::cout << place.x << ' ' << place.y << '\n';
}
