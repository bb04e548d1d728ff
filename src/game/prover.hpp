#pragma once

#include "game/rules.hpp"
#include "ratrun/control.hpp"

namespace ratrun {

/// The fewest moves that win from `state`, cats included; nothing if the position is lost.
/// Throws Error past `limits::prover_positions`.
std::optional<std::vector<Move>> best_moves(const Level& level, const State& state,
                                            const Control& control = {});

/// How many of these moves can be kept with the level still there to be won.
std::size_t moves_still_winning(const Level& level, const std::vector<Move>& moves,
                                const Control& control = {});

/// By a shortest route, whatever stands on it.
std::optional<std::vector<Move>> moves_between(AnyMaze maze, Point start, std::vector<Point> goals,
                                               const Control& control = {});
std::vector<Move> moves_along(const AnyMaze& maze, const Route& route);

/// The tiles that the moves pass, in which a wait repeats a tile.
Route route_of(const AnyMaze& maze, Point start, const std::vector<Move>& moves);

}  // namespace ratrun
