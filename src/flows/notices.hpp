#pragma once

#include <optional>
#include <string>
#include <vector>

#include "game/score.hpp"

namespace ratrun {

/// Messages that stay up long enough to be read. One never wipes out another.
class Notices {
public:
    void add(const std::string& message, Time now);
    void expire(Time now);

    [[nodiscard]] std::string text() const;
    [[nodiscard]] std::optional<Time> until() const { return until_; }

private:
    std::vector<std::string> lines_;
    std::optional<Time> until_;
};

}  // namespace ratrun
