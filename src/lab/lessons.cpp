#include "lab/lessons.hpp"

#include "maze/words.hpp"
#include "ratrun/text.hpp"

namespace ratrun {

std::pair<Maze, Terrain> Lesson::ground() const {
    const CostReading read = read_costs(map);
    return {read.reading.maze, Terrain::of(read.costs)};
}

std::span<const Lesson> lessons() {
    static const std::vector<Lesson> all{
        {"swamp",
         say("The swamp"),
         say("A step into the swamp costs 5. Breadth-first search counts steps, so it wades through. Dijkstra takes the cheapest tile first, and walks round. Paint the swamp cheaper: when do the two agree?"),
         "111111111\n"
         "111555111\n"
         "S1555551G\n"
         "115555511\n"
         "111555111\n"
         "111151111\n",
         {{"bfs"}, {"dijkstra"}}},
        {"trap",
         say("The greedy trap"),
         say("Greedy search takes the tile that looks nearest the goal, and forgets how far it has come. A* adds that as G, so it gives up on the winding corridor. Which expands fewer tiles, and which finds the shorter route?"),
         "11111111111\n"
         "1#########1\n"
         "S1#111#111G\n"
         "#1#1#1#1###\n"
         "#111#111###\n",
         {{"greedy"}, {"astar"}}},
        {"overestimate",
         say("A guess that is too high"),
         say("A* finds the cheapest route only if H never overestimates. Multiply H by 3, and it rushes at the goal: less work, but a dearer route. Lower the weight until the route is the cheapest again."),
         "111111111\n"
         "111333111\n"
         "S1133331G\n"
         "111333311\n"
         "111133111\n"
         "111111111\n",
         {{"astar"}, {.weight = "3"}}},
        {"ties",
         say("Ties"),
         say("On open ground every tile between the ends has the same F. Taking the lowest H first leads straight to the goal. Taking the oldest first expands them all, for a route that is no shorter."),
         "S11111111\n"
         "111111111\n"
         "111111111\n"
         "111111111\n"
         "111111111\n"
         "11111111G\n",
         {{.ties = "nearest"}, {.ties = "oldest"}}},
        {"diagonals",
         say("Diagonals"),
         say("A diagonal move is 1.41 long, and may not cut a corner. It shortens the route, and needs a heuristic to match: octile distance. Switch the second search to Manhattan, and H overestimates."),
         "S11111111\n"
         "11111#111\n"
         "11111#111\n"
         "111###111\n"
         "111111111\n"
         "11111111G\n",
         {{"astar"}, {.moves = 8, .heuristic = "octile"}}},
        {"every-route", say("Every route"),
         say("Depth-first search goes on until it is stuck or at the goal, then steps back and tries the next way. A tile that it leaves is free again, so it finds every route. Guess how many there are, then turn on pruning."),
         "S1#11\n"
         "11111\n"
         "1#1#1\n"
         "111G1\n"},
    };
    return all;
}

const Lesson& lesson_named(std::string_view name) {
    if (const Lesson* lesson = find_named(lessons(), name)) return *lesson;
    fail("unknown lesson '{}'; choose from {}", excerpt(name), listed(names_in(lessons())));
}

}  // namespace ratrun
