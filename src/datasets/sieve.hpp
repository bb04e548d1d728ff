#pragma once

#include <string_view>
#include <unordered_set>

#include "any/any_maze.hpp"

namespace ratrun {

/// Which of a plain data set's mazes are kept. It goes by a hash of their walls, which never
/// changes.
class Sieve {
public:
    Sieve() = default;
    /// `part` is empty, "K/N" or "J-K/N". Throws Error for anything else.
    Sieve(bool is_distinct, std::string_view part);

    static std::uint64_t hash_of(const AnyMaze& maze);

    [[nodiscard]] bool keeps_all() const { return !is_distinct_ && parts_ == 1; }
    /// Throws Error if it is plain that there are not so many.
    void check_enough(const GenerateOptions& recipe, std::uint64_t wanted) const;
    /// Of the next maze in turn. Throws Error once new ones have stopped turning up.
    bool keeps(std::uint64_t hash);

private:
    bool is_distinct_ = false;
    std::uint64_t first_part_ = 1;
    std::uint64_t last_part_ = 1;
    std::uint64_t parts_ = 1;
    std::unordered_set<std::uint64_t> seen_;
    std::uint64_t misses_ = 0;  // in a row
};

}  // namespace ratrun
