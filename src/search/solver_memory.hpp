#pragma once

#include <map>

#include "search/tuned/query.hpp"

namespace ratrun {

/// A caller's options, made ready for a search among the places of its body.
class WalkerView {
public:
    WalkerView(Workspace& places, const SolveOptions& asked);
    WalkerView(const WalkerView&) = delete;
    WalkerView& operator=(const WalkerView&) = delete;

    [[nodiscard]] const SolveOptions& options() const { return for_body_ ? *for_body_ : asked_; }
    /// Where the search should end: those goals or, if they are out of reach, the nearest places.
    std::vector<Point> targets(Point start, std::span<const Point> goals);
    /// Says whether it reached a goal, and smooths it.
    void finish(Route& route, std::span<const Point> goals) const;

    Workspace& space;
    CostedGround& ground;

private:
    const SolveOptions& asked_;
    std::optional<SolveOptions> for_body_;
};

struct Solver::Memory {
    /// Throws Error for impossible options.
    Workspace& space_for(const SolveOptions& options);
    /// Throws Error unless the body can stand there.
    void check_start(Point start, int body) const;
    [[nodiscard]] const Grid& grid() const { return spaces.begin()->second->grid; }

    /// By body; that of 1 is always there. Sliced searches watch whether theirs is gone.
    std::map<int, std::shared_ptr<Workspace>> spaces;
};

}  // namespace ratrun
