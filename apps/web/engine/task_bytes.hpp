#pragma once

#include "flows/tasks.hpp"

namespace ratrun::web {

struct PackedTask {
    std::string bytes;
    /// Reads what `perform_packed` made of them.
    std::any (*unpack_result)(std::string bytes);
};

PackedTask pack_task(Task task);
/// In the worker, and in the language that the page had.
std::string perform_packed(std::string bytes, const Control& control);

}  // namespace ratrun::web
