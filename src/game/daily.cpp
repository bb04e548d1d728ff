#include "game/daily.hpp"

#include <ctime>

#include <fmt/format.h>

#include "maze/say.hpp"
#include "maze/words.hpp"

namespace ratrun {
namespace {

using namespace std::chrono;

year_month_day date_from(int y, int m, int d) {
    return {year(y), month(m), day(d)};
}

int number_of(year_month_day date) {
    return static_cast<int>(sys_days(date).time_since_epoch().count());
}

}  // namespace

int today() {
    return day_at(std::time(nullptr));
}

int day_at(std::int64_t seconds_since_1970) {
    const std::time_t now = seconds_since_1970;
    std::tm local{};
    localtime_r(&now, &local);
    return number_of(date_from(local.tm_year + 1900, local.tm_mon + 1, local.tm_mday));
}

int day_named(std::string_view date) {
    std::vector<int> parts;
    for (const std::string_view part : split(trim(date), "-/."))
        parts.push_back(parse_number<int>(part).value_or(0));
    const bool is_in_range =
        parts.size() == 3 && parts[0] > 1970 && parts[0] < 4000 && parts[1] <= 12 && parts[2] <= 31;
    if (!is_in_range || !date_from(parts[0], parts[1], parts[2]).ok())
        fail("'{}' is not a date; write it as 2027-01-31", excerpt(date));
    return number_of(date_from(parts[0], parts[1], parts[2]));
}

std::string date_of(int day) {
    const year_month_day date{sys_days(days(day))};
    return fmt::format("{}-{:02}-{:02}", int{date.year()}, unsigned{date.month()},
                       unsigned{date.day()});
}

Grade grade_on(int day) {
    const unsigned from_monday = weekday(sys_days(days(day))).iso_encoding();
    return from_monday <= 2 ? Grade::easy : from_monday <= 5 ? Grade::medium : Grade::hard;
}

int streak(const Progress& progress, int day) {
    const auto counts = [&](int when) {
        const Score* best = progress.best_of(Mode::daily, when);
        return best != nullptr && best->help != Help::auto_walk;
    };
    if (!counts(day)) --day;
    int length = 0;
    while (counts(day - length)) ++length;
    return length;
}

}  // namespace ratrun
