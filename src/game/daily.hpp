#pragma once

#include "game/progress.hpp"
#include "game/puzzle_maker.hpp"

/// The puzzle of the day. Days count from 1970-01-01.
namespace ratrun {

/// By the local clock.
int today();
int day_at(std::int64_t seconds_since_1970);
/// Takes YYYY-MM-DD. Throws Error.
int day_named(std::string_view date);
std::string date_of(int day);

/// They get harder through the week.
Grade grade_on(int day);

/// How many days in a row were cleared without auto-walk, up to this one or, while it is still
/// open, the one before.
int streak(const Progress& progress, int day);

}  // namespace ratrun
