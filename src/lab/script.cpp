#include "lab/script.hpp"

#include <algorithm>
#include <map>

#include "maze/say.hpp"

namespace ratrun {
namespace {

using Script = std::vector<ScriptLine>;
using enum EventKind;

Script search(const Message& pick, const Message& list) {
    return {{say("Put the start on the open list")},
            {pick, take},
            {say("If it is the goal, stop"), found},
            {list, open},
            {say("Trace the route back through the parents"), trace}};
}

Script walk(const Message& forward, const Message& back) {
    return {{say("Stand on the start")},
            {forward, advance},
            {back, retreat},
            {say("If it is the goal, stop"), found},
            {say("The walk is the route"), trace}};
}

std::map<std::string, Script> all_scripts() {
    const Message lowest_f = say("Take the open tile with the lowest F = G + H");
    const Message neighbours = say("Open each new neighbour, with G + 1");
    const Message onward = say("Step to the first new neighbour: right, down, left, up");
    const Message back = say("If there is none, step back");
    const Message dig = say("Open the wall to a random unvisited neighbour");
    Script astar = search(lowest_f, neighbours);
    astar.insert(astar.end() - 1,
                 {say("If an open one gets a better G, replace its parent"), improve});
    Script bidirectional = search(say("Take the next tile of the smaller frontier"), neighbours);
    bidirectional[0] = {say("Put the start and the goal on two open lists")};
    bidirectional[2].text = say("If it touches the other search, stop");
    Script filling = walk(onward, back);
    filling[0] = {say("Fill in dead ends until none is left"), prune};
    return {
        {"astar", astar},
        {"bfs", search(say("Take the tile that has been open longest"), neighbours)},
        {"bidirectional", bidirectional},
        {"jps",
         search(lowest_f, say("Run straight on, and open the next tile where a route may turn"))},
        {"greedy", search(say("Take the open tile with the lowest H"), neighbours)},
        {"dfs", walk(onward, back)},
        {"wall-follower", walk(say("Step on, with the right hand on the wall"),
                               say("Back on an earlier tile? Forget the detour"))},
        {"dead-end-fill", filling},
        {"routes",
         {{say("Stand on the start")},
          {say("Step to the next free neighbour: right, down, left, up"), advance},
          {say("With pruning, skip one that cannot reach the goal"), prune},
          {say("On the goal, note the route"), found},
          {say("With nothing left to try, step back"), retreat}}},
        {"prim",
         {{say("Put the first cell on the checklist")},
          {say("Pick a random listed cell"), take},
          {dig, carve},
          {say("List that neighbour"), open},
          {say("If it has none, drop the cell"), drop}}},
        {"prim-frontier",
         {{say("Begin with one cell")},
          {say("Its new neighbours join the frontier"), open},
          {say("Pick a random frontier cell"), take},
          {say("Join it to a random neighbour in the maze"), carve}}},
        {"backtracker",
         {{say("Begin with one cell")},
          {dig, carve},
          {say("Step through it"), advance},
          {back, retreat}}},
        {"kruskal",
         {{say("Go through the walls in random order")},
          {say("If its cells are not connected yet, open it"), carve},
          {say("Otherwise leave it standing"), prune}}},
        {"wilson",
         {{say("Begin with one cell"), take},
          {say("Walk at random from a cell outside the maze"), advance},
          {say("Erase each loop that the walk makes"), retreat},
          {say("On meeting the maze, add the walk to it"), carve}}},
        {"eller",
         {{say("Work down a row at a time")},
          {say("Join some neighbours that are not connected yet"), carve},
          {say("Lead each connected group down at least once")}}},
        {"hunt-and-kill",
         {{say("Hunt for the first unvisited cell"), take},
          {say("Join it to the maze, and dig on at random until stuck"), carve}}},
        {"division",
         {{say("Begin with one empty room")},
          {say("Build a wall across a room"), build},
          {say("Leave one gap, and divide both halves"), carve}}},
        {"sidewinder",
         {{say("Work down a row at a time")},
          {say("Toss a coin: extend the run to the right"), carve},
          {say("Or end it, opening upwards from one of its cells")}}},
    };
}

}  // namespace

const std::vector<ScriptLine>& script_of(const std::string& algorithm) {
    static const std::map<std::string, Script> scripts = all_scripts();
    return scripts.at(algorithm);
}

Message title_of(const std::string& algorithm) {
    static const std::map<std::string, Message> titles{
        {"auto", say("Picked for the maze")},
        {"astar", say("A*")},
        {"bfs", say("Breadth-first")},
        {"bidirectional", say("From both ends")},
        {"jps", say("Jump points")},
        {"dfs", say("Depth-first")},
        {"greedy", say("Greedy best-first")},
        {"wall-follower", say("Wall follower")},
        {"dead-end-fill", say("Dead-end filling")},
        {"prim", say("Prim")},
        {"prim-frontier", say("Prim, frontier form")},
        {"backtracker", say("Backtracker")},
        {"kruskal", say("Kruskal")},
        {"wilson", say("Wilson")},
        {"eller", say("Eller")},
        {"hunt-and-kill", say("Hunt and kill")},
        {"division", say("Recursive division")},
        {"sidewinder", say("Sidewinder")}};
    return titles.contains(algorithm) ? titles.at(algorithm) : Message{algorithm};
}

bool can_report(const std::string& algorithm, EventKind kind) {
    return std::ranges::count(script_of(algorithm), kind, &ScriptLine::causes) > 0;
}

std::size_t line_for(const std::string& algorithm, const Event& event, std::size_t step) {
    const Script& script = script_of(algorithm);
    const bool is_beginning =
        event.at == event.from && (step == 1 || (event.backward && event.kind == open));
    if (is_beginning && !script[0].causes) return 0;
    const std::size_t line =
        std::ranges::find(script, event.kind, &ScriptLine::causes) - script.begin();
    // These two have a line for each way of opening a wall.
    if ((algorithm == "eller" || algorithm == "sidewinder") && event.at.y != event.from.y)
        return line + 1;
    return line < script.size() ? line : 0;
}

}  // namespace ratrun
