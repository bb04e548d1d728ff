#pragma once

#include <span>

#include "ratrun/error.hpp"

namespace ratrun {

/// Who is at a maze's start and what is at its goal, by the names of their figures.
struct Errand {
    const char* traveller;
    const char* goal;
    Message line;
};

std::span<const Errand> errands();

}  // namespace ratrun
