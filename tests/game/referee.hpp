#pragma once

#include <algorithm>
#include <map>
#include <set>

#include "game/level.hpp"

namespace ratrun {

/// Breadth-first search with the rules written out again, on a picture of the board.
class Referee {
public:
    explicit Referee(const Level& level) : level_(level) {
        Position first{level.maze.start, {}, level.boxes, level.maze.goals};
        for (int y = 0; y < level.maze.grid.height(); ++y) {
            for (int x = 0; x < level.maze.grid.width(); ++x) {
                const char symbol = level.symbol_at({x, y});
                board_ += symbol;
                if (std::string_view("HFPC").find(symbol) != std::string_view::npos)
                    first.cats.push_back({symbol, {x, y}});
            }
        }
        search(first);
    }

    int par = -1;

    /// By trying every way at par, which is only for small levels.
    [[nodiscard]] int detours(int turn = 0, std::size_t index = 0, bool is_in_one = false) const {
        const Position& here = layers_[turn][index];
        int fewest = 1000;
        for (const Point step : steps) {
            Position next = here;
            if (!survives(next, step, turn)) continue;
            if (next.cheese.empty()) return 0;
            if (turn + 1 >= par) continue;
            const auto found = std::ranges::find(layers_[turn + 1], next);
            if (found == layers_[turn + 1].end()) continue;
            const bool goes_away =
                step == Point{} ? is_in_one
                                : walk(next.mouse, next.cheese) > walk(here.mouse, here.cheese);
            fewest = std::min(fewest,
                              (goes_away && !is_in_one ? 1 : 0) +
                                  detours(turn + 1, found - layers_[turn + 1].begin(), goes_away));
        }
        return fewest;
    }

private:
    struct Cat {
        char kind;
        Point at;
        bool operator==(const Cat&) const = default;
    };
    struct Position {
        Point mouse;
        std::vector<Cat> cats;
        std::vector<Point> boxes;
        std::vector<Point> cheese;
        bool operator==(const Position&) const = default;
    };
    static constexpr std::array<Point, 5> steps{{{0, 0}, {1, 0}, {0, 1}, {-1, 0}, {0, -1}}};

    void search(const Position& first) {
        layers_ = {{first}};
        std::set<std::string> seen{name_of(first, 0)};
        for (int turn = 0; !layers_[turn].empty(); ++turn) {
            layers_.emplace_back();
            for (const Position& position : layers_[turn]) {
                for (const Point step : steps) {
                    Position next = position;
                    if (!survives(next, step, turn)) continue;
                    if (next.cheese.empty()) return void(par = turn + 1);
                    if (seen.insert(name_of(next, turn + 1)).second)
                        layers_.back().push_back(std::move(next));
                }
            }
        }
    }

    [[nodiscard]] char under(Point p) const {
        return level_.maze.grid.is_wall(p) ? '#' : board_[p.y * level_.maze.grid.width() + p.x];
    }

    bool survives(Position& position, Point step, int turn) const {
        const Point from = position.mouse;
        std::vector<Point> weights = position.boxes;
        for (const Cat& cat : position.cats) weights.push_back(cat.at);
        for (const Beat& beat : level_.patrols) weights.push_back(beat[turn % beat.size()]);
        weights.push_back(from);
        bool pressed = false;
        for (const Point p : weights) pressed |= under(p) == '_';
        const auto is_wall = [&](Point p) {
            return under(p) == '#' || (under(p) == '=' && !pressed && !is_among(weights, p));
        };
        const auto stops_cats = [&](Point p) {
            return is_wall(p) || under(p) == 'O' || is_among(position.boxes, p);
        };

        const Point to = position.mouse = from + step;
        if (is_wall(to)) return false;
        for (Point& box : position.boxes) {
            if (box != to) continue;
            if (stops_cats(to + step) || is_among(weights, to + step) ||
                is_among(position.cheese, to + step))
                return false;
            box = to + step;
        }
        const auto catches = [&](Point was, Point is) {
            return is == to || (was == to && is == from);
        };
        for (const Beat& beat : level_.patrols) {
            if (catches(beat[turn % beat.size()], beat[(turn + 1) % beat.size()])) return false;
            if (std::ranges::any_of(position.boxes, [&](Point box) { return is_among(beat, box); }))
                return false;
        }
        const auto hunt = [&](Point cat, Point prey) {
            for (const Point way : {Point{1, 0}, {-1, 0}, {0, 1}, {0, -1}}) {
                if (way.x * (prey.x - cat.x) + way.y * (prey.y - cat.y) > 0 &&
                    !stops_cats(cat + way))
                    return cat + way;
            }
            return cat;
        };
        for (auto& [kind, cat] : position.cats) {
            const Point was = cat;
            if (kind == 'H') cat = hunt(cat, from);
            if (kind == 'F') cat = hunt(hunt(cat, to), to);
            if (kind == 'C' && !stops_cats(cat + Point{-step.x, step.y}))
                cat = cat + Point{-step.x, step.y};
            for (std::size_t way = 1; kind == 'P' && way < steps.size(); ++way) {
                std::vector<Point> dash{was};
                while (!stops_cats(dash.back() + steps[way]))
                    dash.push_back(dash.back() + steps[way]);
                if (is_among(dash, from) && is_among(dash, to)) return false;
                if (is_among(dash, from)) cat = dash.back();
            }
            if (catches(was, cat)) return false;
        }
        std::erase(position.cheese, to);
        return true;
    }

    [[nodiscard]] int walk(Point mouse, const std::vector<Point>& cheese) const {
        std::vector<std::pair<Position, int>> queue{{{mouse, {}, {}, cheese}, 0}};
        std::set<std::string> seen;
        for (std::size_t i = 0; !queue.at(i).first.cheese.empty(); ++i) {
            for (const Point step : steps) {
                auto [next, length] = queue[i];
                next.mouse = next.mouse + step;
                std::erase(next.cheese, next.mouse);
                if (next.cheese.empty()) return length + 1;
                if (under(next.mouse) != '#' && seen.insert(name_of(next, 0)).second)
                    queue.emplace_back(next, length + 1);
            }
        }
        return 0;
    }

    [[nodiscard]] std::string name_of(const Position& position, int turn) const {
        std::string name;
        const auto add = [&](Point p) {
            name.append({static_cast<char>(p.x), static_cast<char>(p.y)});
        };
        add(position.mouse);
        for (const Cat& cat : position.cats) add(cat.at);
        for (const Point box : position.boxes) add(box);
        for (const Beat& beat : level_.patrols) name += static_cast<char>(turn % beat.size());
        for (const Point cheese : position.cheese) add(cheese);
        return name;
    }

    const Level& level_;
    std::string board_;
    std::vector<std::vector<Position>> layers_;
};

}  // namespace ratrun
