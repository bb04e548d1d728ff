#pragma once

#include <array>
#include <cstdint>
#include <tuple>
#include <vector>

#include "lab/recording.hpp"
#include "maze/geometry.hpp"

namespace ratrun {

enum class Mark : std::uint8_t { none, wall, open, closed, walk, pruned, route };

/// A recording that can be moved through in both directions. Each step is a few changes to tiles,
/// stored as swaps, so doing one again undoes it.
class Timeline {
public:
    Timeline() = default;
    explicit Timeline(Recording recording, const Control& control = {});

    [[nodiscard]] const Recording& recording() const { return recording_; }
    [[nodiscard]] std::size_t length() const { return recording_.events.size(); }
    /// How many events have happened.
    [[nodiscard]] std::size_t step() const { return step_; }
    /// Past the end is the end.
    void seek(std::size_t step);

    /// The latest event, or null before the first.
    [[nodiscard]] const Event* current() const {
        return step_ > 0 ? &recording_.events[step_ - 1] : nullptr;
    }
    [[nodiscard]] Mark mark(Point tile) const {
        return tiles_[index_of(recording_.before.grid, tile)].mark();
    }
    /// The event that gave the tile its parent, G and H, or null.
    [[nodiscard]] const Event* arrival(Point tile) const;

    /// How many events of a kind have happened.
    [[nodiscard]] std::size_t count(EventKind kind) const;
    /// The tiles that a solver has worked on.
    [[nodiscard]] std::size_t expanded() const {
        return count(EventKind::take) + count(EventKind::advance) + count(EventKind::prune);
    }

    struct Listing {
        std::vector<Event> first;
        std::size_t size;
    };
    /// A search's open tiles in the order it will take them, or a generator's list, oldest first.
    [[nodiscard]] Listing open_list(std::size_t most) const;
    /// The walk in progress, newest first.
    [[nodiscard]] Listing stack(std::size_t most) const;

    /// Of a search for all routes; `number` is below `count(EventKind::found)`.
    [[nodiscard]] Route route_found(std::size_t number) const;
    /// The number of the first of the shortest routes so far; there must be one.
    [[nodiscard]] std::size_t shortest_found() const;

private:
    /// A mark, and the number of an event counting from 1.
    struct Note {
        std::uint32_t bits = 0;

        Note() = default;
        Note(Mark mark, std::uint32_t event)
            : bits(event << 3 | static_cast<std::uint32_t>(mark)) {}
        [[nodiscard]] Mark mark() const { return static_cast<Mark>(bits % 8); }
        [[nodiscard]] std::uint32_t event() const { return bits / 8; }
    };
    struct Change {
        std::uint32_t tile;
        Note other;
    };

    void compile(const Event& event, std::uint32_t number, const Algorithm& algorithm);
    void change(Point tile, Note note);
    void forget_pruned_from(Point place);
    [[nodiscard]] Note note(Point tile) const {
        return tiles_[index_of(recording_.before.grid, tile)];
    }
    [[nodiscard]] Listing listing(Mark mark, std::size_t most, const auto& rank) const;

    Recording recording_;
    std::vector<Note> tiles_;
    std::vector<Change> changes_;
    std::vector<std::uint32_t> changes_before_{0};  // for each step
    /// By event number: when an opened tile is taken, or the advance that a walk came from.
    std::vector<std::uint32_t> links_;
    std::array<std::vector<std::uint32_t>, static_cast<int>(EventKind::trace) + 1> numbers_of_kind_;
    std::size_t step_ = 0;

public:
    /// For carrying it from a worker to a page.
    auto members() {
        return std::tie(recording_, tiles_, changes_, changes_before_, links_, numbers_of_kind_,
                        step_);
    }
};

}  // namespace ratrun
