#pragma once

#include "flows/tasks.hpp"

namespace ratrun::web {

struct PackedTask {
    std::string bytes;
    /// Reads what a worker made of them.
    std::any (*unpack_result)(std::string bytes);
};

PackedTask pack_task(Task task);

template <class Work>
inline constexpr bool is_for_play =
    std::is_same_v<Work, OpenTask> || std::is_same_v<Work, AdviceTask> ||
    std::is_same_v<Work, RewindTask> || std::is_same_v<Work, PuzzleTask>;

/// Whether it is the Lab's, the printer's or about a picture. Those are left out of the first
/// engine.
bool needs_tools(const Task& task);

}  // namespace ratrun::web
