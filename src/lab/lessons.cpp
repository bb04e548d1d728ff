#include "lab/lessons.hpp"

#include "maze/words.hpp"
#include "ratrun/text.hpp"

namespace ratrun {
namespace {

using Runs = Lesson::Runs;

std::pair<Maze, Terrain> ground_of(std::string_view map) {
    const CostReading read = read_costs(map);
    return {read.reading.maze, Terrain::of(read.costs)};
}

bool have_finished(Runs runs) {
    return std::ranges::all_of(runs,
                               [](const Timeline& run) { return run.step() == run.length(); });
}

const Contender& settings(const Timeline& run) {
    return run.recording().contender;
}

bool is_cheapest(const Timeline& run) {
    const Judgement& judgement = run.recording().judgement;
    return run.recording().route && judgement.cost < judgement.cheapest + 1e-9;
}

}  // namespace

std::pair<Maze, Terrain> Lesson::ground() const {
    return ground_of(map);
}

std::pair<Maze, Terrain> first_ground() {
    return ground_of(
        "11111111111\n"
        "11111##1111\n"
        "111111#1111\n"
        "111111#1111\n"
        "11S111#111G\n"
        "111111#1111\n"
        "11115555511\n"
        "11155555511\n"
        "11111111111\n");
}

std::span<const Lesson> lessons() {
    static const std::vector<Lesson> all{
        {"swamp",
         say("The swamp"),
         "111111111\n"
         "111555111\n"
         "S1555551G\n"
         "115555511\n"
         "111555111\n"
         "111151111\n",
         {{"bfs"}, {"dijkstra"}},
         {{say("A step into the swamp costs 5. Press Run, and let both finish."), have_finished,
           say("Breadth-first search counts only steps, so it wades through. Dijkstra takes the cheapest tile first, and walks round.")},
          {say("Drag the ends, or paint the swamp away, until breadth-first search finds a cheapest route too."),
           [](Runs runs) { return is_cheapest(runs[0]); },
           say("The two agree where the fewest steps are also the cheapest.")},
          {say("Change the first search to A*."),
           [](Runs runs) { return settings(runs[0]).algorithm == "astar"; },
           say("A* always matches Dijkstra's cost, and its guess saves work.")}}},
        {"trap",
         say("The greedy trap"),
         "11111111111\n"
         "1#########1\n"
         "S1#111#111G\n"
         "#1#1#1#1###\n"
         "#111#111###\n",
         {{"greedy"}, {"astar"}},
         {{say("Which will take the winding corridor? Press Run to see."), have_finished,
           say("Greedy search takes the tile that looks nearest the goal, and forgets how far it has come. A* adds that as G, so it finds the shorter way.")},
          {say("Open or close a wall so that greedy search finds a shortest route."),
           [](Runs runs) { return is_cheapest(runs[0]); },
           say("Where nothing misleads it, greedy search is right, and quick.")},
          {say("Now draw a trap of your own that fools it again."),
           [](Runs runs) { return runs[0].recording().route && !is_cheapest(runs[0]); },
           say("Fooled again. No wall that you draw can do that to A*.")}}},
        {"overestimate",
         say("A guess that is too high"),
         "111111111\n"
         "111333111\n"
         "S1133331G\n"
         "111333311\n"
         "111133111\n"
         "111111111\n",
         {{"astar"}, {.weight = "3"}},
         {{say("The first H never overestimates; the second is 3 times as large. Press Run."),
           have_finished,
           say("With H multiplied by 3, the second search rushes at the goal: less work, but a dearer route.")},
          {say("Lower the second search's weight until its route is the cheapest."),
           [](Runs runs) { return is_cheapest(runs[1]) && settings(runs[1]).weight != "3"; },
           say("Only an H that never overestimates is sure to find the cheapest route.")},
          {say("Set that weight to 0.5."),
           [](Runs runs) { return settings(runs[1]).weight == "0.5"; },
           say("A guess that is too low is safe, but takes more work.")}}},
        {"ties",
         say("Ties"),
         "S11111111\n"
         "111111111\n"
         "111111111\n"
         "111111111\n"
         "111111111\n"
         "11111111G\n",
         {{.ties = "nearest"}, {.ties = "oldest"}},
         {{say("On open ground, many tiles have the same F. Press Run."), have_finished,
           say("Taking the oldest first expands them all, for a route that is no shorter.")},
          {say("Make the second search take the newest first."),
           [](Runs runs) { return settings(runs[1]).tie_break() == "newest"; },
           say("The newest tile is the furthest along, so it too leads straight to the goal.")},
          {say("Draw walls until the shortest route has more than 13 steps."),
           [](Runs runs) {
               return runs[0].recording().route && runs[0].recording().route->steps() > 13;
           },
           say("Now no tie-break helps: every tile with a lower F must be expanded first.")}}},
        {"diagonals",
         say("Diagonals"),
         "S11111111\n"
         "11111#111\n"
         "11111#111\n"
         "111###111\n"
         "111111111\n"
         "11111111G\n",
         {{"astar"}, {.moves = 8, .heuristic = "octile"}},
         {{say("The second search may move diagonally, but not cut a corner. Press Run."),
           have_finished, say("A diagonal move is 1.41 long, so it shortens the route.")},
          {say("Switch the second search's heuristic to Manhattan."),
           [](Runs runs) {
               return settings(runs[1]).heuristic == "manhattan" && settings(runs[1]).moves == 8;
           },
           say("Manhattan counts a diagonal as 2, so H overestimates, and the route may not be the shortest.")},
          {say("Try Euclidean."),
           [](Runs runs) { return settings(runs[1]).heuristic == "euclidean"; },
           say("A straight line never overestimates. Octile is exact on open ground, so it does less work.")}}},
        {"every-route",
         say("Every route"),
         "S1#11\n"
         "11111\n"
         "1#1#1\n"
         "111G1\n",
         {},
         {{say("Step forward until the first route is found."),
           [](Runs runs) { return runs[0].count(EventKind::found) > 0; },
           say("Depth-first search goes on until it is stuck or at the goal. Then it steps back, and tries the next way.")},
          {say("Guess how many routes there are. Then run to the end."), have_finished,
           say("A tile that the search leaves is free again. That is why it finds every route.")},
          {say("Draw walls until just one route is left."),
           [](Runs runs) { return have_finished(runs) && runs[0].count(EventKind::found) == 1; },
           say("With no loop between the ends, there is just one route.")}}},
        {"astar",
         say("Why A* beats Dijkstra"),
         "1111111111111\n"
         "1111111111111\n"
         "1111111111111\n"
         "111111111#111\n"
         "11111S111#11G\n"
         "111111111#111\n"
         "1111111111111\n"
         "1111111111111\n"
         "1111111111111\n",
         {{.algorithm = "dijkstra", .ties = "newest"}, {"astar"}},
         {{say("Press Run, and let both searches finish."), have_finished,
           say("The same cost, for far less work. Dijkstra spreads evenly, while the guess H pulls A* towards the goal.")},
          {say("Set the heuristic of A* to Zero."),
           [](Runs runs) { return settings(runs[1]).heuristic == "zero"; },
           say("With no guess, A* is Dijkstra's algorithm.")},
          {say("Set it back to Manhattan. Then lengthen the wall until A* expands 40 tiles or more."),
           [](Runs runs) {
               return settings(runs[1]).heuristic != "zero" && runs[1].expanded() >= 40;
           },
           say("The guess knows nothing of walls. The further it is from the truth, the less it saves.")}}},
    };
    return all;
}

const Lesson& lesson_named(std::string_view name) {
    if (const Lesson* lesson = find_named(lessons(), name)) return *lesson;
    fail("unknown lesson '{}'; choose from {}", excerpt(name), listed(names_in(lessons())));
}

}  // namespace ratrun
