#include "lab/algorithms.hpp"

#include <algorithm>
#include <cmath>

#include "maze/say.hpp"
#include "maze/words.hpp"

namespace ratrun {
namespace {

using Script = std::vector<ScriptLine>;
using enum EventKind;

// Each line stands as a comment, in the same order, in search/textbook/.

Script search(const Message& pick, const Message& list) {
    return {{say("Put the start on the open list")},
            {pick, take},
            {say("If it is the goal, stop"), found},
            {list, open},
            {say("Trace the route back through the parents"), trace}};
}

Script walk(const Message& forward, const Message& back) {
    return {{say("Stand on the start")},
            {say("If it is the goal, stop"), found},
            {forward, advance},
            {back, retreat},
            {say("The walk is the route"), trace}};
}

std::vector<Algorithm> searches() {
    const Message lowest_f = say("Take the open tile with the lowest F = G + H");
    const Message lowest_g = say("Take the open tile with the lowest G");
    const Message neighbours = say("Open each new neighbour, with G + the move's cost");
    const Script depth_first = walk(say("Step to the first new neighbour: right, down, left, up"),
                                    say("If there is none, step back"));
    const auto weighing = [&](const Message& pick) {
        Script script = search(pick, neighbours);
        script.insert(script.end() - 1,
                      {say("If an open one gets a better G, replace its parent"), improve});
        return script;
    };
    Script filling = depth_first;
    filling[0] = {say("Fill in dead ends until none is left"), prune};
    return {
        {.name = "auto", .title = say("Picked for the maze"), .script = {}, .weighs_ground = true},
        {.name = "astar",
         .title = say("A*"),
         .script = weighing(lowest_f),
         .priority = Priority::f,
         .weighs_ground = true,
         .usual_ties = "nearest"},
        {.name = "dijkstra",
         .title = say("Dijkstra"),
         .script = weighing(lowest_g),
         .weighs_ground = true,
         .usual_ties = "oldest"},
        {.name = "bfs",
         .title = say("Breadth-first"),
         .script =
             search(say("Take the open tile with the lowest G: the one open longest"), neighbours),
         .usual_ties = "oldest"},
        {.name = "bidirectional",
         .title = say("From both ends"),
         .script = {{say("Put the start and the goal on two open lists")},
                    {say("Take the next tile of the smaller frontier"), take},
                    {say("Open each new neighbour, with G + 1"), open},
                    {say("If it touches the other search, stop"), found},
                    {say("Trace the route back through the parents"), trace}},
         .from_both_ends = true},
        {.name = "jps",
         .title = say("Jump points"),
         .script = search(lowest_f,
                          say("Run straight on, and open the next tile where a route may turn")),
         .priority = Priority::f,
         .opens_again = true},
        {.name = "greedy",
         .title = say("Greedy best-first"),
         .script = search(say("Take the open tile with the lowest H"), neighbours),
         .priority = Priority::h,
         .usual_ties = "newest"},
        {"dfs", say("Depth-first"), depth_first},
        {"wall-follower", say("Wall follower"),
         walk(say("Step on, with the right hand on the wall"),
              say("Back on an earlier tile? Forget the detour"))},
        {"dead-end-fill", say("Dead-end filling"), filling},
        {.name = route_listing,
         .title = say("Every route, by depth-first search"),
         .script = {{say("Stand on the start")},
                    {say("On the goal, note the route"), found},
                    {say("With nothing left to try, step back"), retreat},
                    {say("With pruning, skip a neighbour that cannot reach the goal"), prune},
                    {say("Step to the next free neighbour: right, down, left, up"), advance}},
         .forgets_retreats = true},
    };
}

std::vector<Algorithm> generators() {
    const Message dig = say("Open the wall to a random unvisited neighbour");
    return {
        {.name = "prim",
         .title = say("Prim"),
         .script = {{say("Put the first cell on the checklist")},
                    {say("Pick a random listed cell"), take},
                    {dig, carve},
                    {say("List that neighbour"), open,
                     [](Point cell) { return say("Put cell {} on the checklist.", cell); }},
                    {say("If it has none, drop the cell"), drop}},
         .list_heading = say("Checklist ({})")},
        {"prim-frontier",
         say("Prim, frontier form"),
         {{say("Begin with one cell")},
          {say("Its new neighbours join the frontier"), open},
          {say("Pick a random frontier cell"), take},
          {say("Join it to a random neighbour in the maze"), carve}}},
        {"backtracker",
         say("Backtracker"),
         {{say("Begin with one cell")},
          {dig, carve},
          {say("Step through it"), advance},
          {say("If there is none, step back"), retreat}}},
        {"kruskal",
         say("Kruskal"),
         {{say("Go through the walls in random order")},
          {say("If its cells are not connected yet, open it"), carve},
          {say("Otherwise leave it standing"), prune}}},
        {.name = "wilson",
         .title = say("Wilson"),
         .script = {{say("Begin with one cell"), take},
                    {say("Walk at random from a cell outside the maze"), advance},
                    {say("Erase each loop that the walk makes"), retreat,
                     [](Point cell) {
                         return say("The walk crossed itself, so cell {} is erased from it.", cell);
                     }},
                    {say("On meeting the maze, add the walk to it"), carve}},
         .forgets_retreats = true},
        {"eller",
         say("Eller"),
         {{say("Work down a row at a time")},
          {say("Join some neighbours that are not connected yet"), carve},
          {say("Lead each connected group down at least once"), carve, nullptr, true}}},
        {"hunt-and-kill",
         say("Hunt and kill"),
         {{say("Hunt for the first unvisited cell"), take,
           [](Point cell) { return say("Stuck, so hunted down the unvisited cell {}.", cell); }},
          {say("Join it to the maze, and dig on at random until stuck"), carve}}},
        {"division",
         say("Recursive division"),
         {{say("Begin with one empty room")},
          {say("Build a wall across a room"), build},
          {say("Leave one gap, and divide both halves"), carve}}},
        {"scatter",
         say("Scattered walls"),
         {{say("Make each tile a wall by chance"), build},
          {say("Open the fewest walls that join the ends")}}},
        {"caves",
         say("Caves"),
         {{say("Scatter walls, and three times make each tile like most of those round it"), build},
          {say("Open the fewest walls that join the ends")}}},
        {"rooms",
         say("Rooms"),
         {{say("Leave a room in each plot, and corridors to its neighbours"), build},
          {say("Open the fewest walls that join the ends")}}},
        {"sidewinder",
         say("Sidewinder"),
         {{say("Work down a row at a time")},
          {say("Toss a coin: extend the run to the right"), carve},
          {say("Or end it, opening upwards from one of its cells"), carve, nullptr, true}}},
    };
}

}  // namespace

double Algorithm::rank(const Event& event) const {
    return std::round(1e6 * ((priority == Priority::h ? 0 : event.exact_g) +
                             (has_h() ? event.exact_h : 0))) /
           1e6;
}

const ScriptLine* Algorithm::line_causing(EventKind kind) const {
    const auto line = std::ranges::find(script, kind, &ScriptLine::causes);
    return line == script.end() ? nullptr : &*line;
}

std::size_t Algorithm::line_for(const Event& event, std::size_t step) const {
    const bool is_beginning =
        event.at == event.from && (step == 1 || (event.backward && event.kind == open));
    if (is_beginning && !script[0].causes) return 0;
    std::size_t lit = 0;
    for (std::size_t line = 0; line < script.size(); ++line) {
        if (script[line].causes == event.kind &&
            (!script[line].when_upright || event.at.y != event.from.y))
            lit = line;
    }
    return lit;
}

const Algorithm& algorithm_named(std::string_view name) {
    static const std::vector<Algorithm> table = [] {
        std::vector<Algorithm> all = searches();
        for (Algorithm& generator : generators()) all.push_back(std::move(generator));
        return all;
    }();
    if (const Algorithm* row = find_named(table, name)) return *row;
    throw std::logic_error("the Lab's table has no row for " + std::string(name));
}

}  // namespace ratrun
