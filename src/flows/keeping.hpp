#pragma once

#include "flows/host.hpp"
#include "store/records.hpp"
#include "store/results.hpp"

namespace ratrun {

class App;

/// Decides when changes are stored, and turns to the user when they cannot be.
class Keeping {
public:
    Keeping(App& app, Storage& storage)
        : app_(app), storage_(storage), records_(storage), results_(storage) {}

    Records& records() { return records_; }
    Results& results() { return results_; }

    /// After each change. Writing waits for a rest, since it can take longer than a frame.
    void note_changes();
    [[nodiscard]] std::optional<Time> next_tick() const { return due_; }
    void tick(Time now);
    /// Stores all that waits, and returns whether that worked.
    bool flush();
    /// Why something is not stored; empty if all is.
    [[nodiscard]] const std::string& trouble() const { return trouble_; }
    /// Does `leave` once all is stored, or the user has chosen to lose it.
    void before_leaving(const Act& leave);

private:
    void ask_for_room(const Act& leave = {});

    App& app_;
    Storage& storage_;
    Records records_;
    Results results_;
    std::optional<Time> due_;
    Time first_change_;  // of those that are waiting
    std::string trouble_;
};

}  // namespace ratrun
