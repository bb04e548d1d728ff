#pragma once

#include "game/progress.hpp"

namespace ratrun {

/// "save" for the first player, then "save-2" and so on.
inline std::string save_name(int player) {
    return player == 0 ? "save" : "save-" + std::to_string(player + 1);
}

/// Keeps progress in a place that another copy of the game, or a later version, may also use.
class SaveStore {
public:
    virtual ~SaveStore() = default;

protected:
    /// What can be read; it reports what could not.
    Progress load_stored();
    /// Adds the stored results that it lacks. Returns false if it is worth trying again.
    bool store(Progress progress);

    /// Nothing if there is no save yet. These three throw Error.
    virtual std::optional<std::string> read() = 0;
    virtual void write(const std::string& json) = 0;
    /// Keeps a copy of a damaged save, and says under what name.
    virtual std::string set_aside(const std::string& bytes) = 0;
    [[nodiscard]] virtual std::size_t capacity() const = 0;
    virtual void report(const Message& problem) = 0;

private:
    Progress read_or_set_aside();
};

}  // namespace ratrun
