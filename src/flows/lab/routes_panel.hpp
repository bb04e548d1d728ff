#pragma once

#include "flows/job.hpp"

namespace ratrun {

/// How many routes there are, a chart of their lengths, and the shortest to click through.
class RoutesPanel {
public:
    explicit RoutesPanel(App& app) : app_(app), counting_(app), ranking_(app) {}

    [[nodiscard]] Element view();
    void study(const AnyMaze& maze);
    void cancel();
    /// Moves through the list of the shortest.
    void pick_next(int rows);
    /// The one that is picked or else a shortest, which has no points if there is none.
    [[nodiscard]] const Route& route() const {
        return picked_ >= 0 && picked_ < std::ssize(shortest_) ? shortest_[picked_] : first_;
    }

private:
    void count(bool by_length);

    App& app_;
    AnyMaze maze_;
    Route first_;
    RouteCount count_;
    std::string remark_;
    std::vector<Route> shortest_;
    ui::Texts lines_;
    int picked_ = -1;
    Job counting_;
    Job ranking_;
};

}  // namespace ratrun
