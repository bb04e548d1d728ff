#pragma once

#include <utility>

#include "game/progress.hpp"
#include "store/storage.hpp"

namespace ratrun {

/// Each player's save file: the best result for each maze. Results only ever get better, so any two
/// copies merge, and release 1.1 can share the file. A second copy beside it mends it when it is
/// damaged.
class Results {
public:
    explicit Results(Storage& storage) : storage_(storage) {}

    /// What is stored, and what is waiting to be.
    Progress load(const std::string& player);
    void add(const std::string& player, const Progress& progress);
    /// Takes out the game that a release up to 1.1 left in the file, if its stage has this id.
    void drop_game(const std::string& player, const std::string& id);
    void remove(const std::string& player);

    [[nodiscard]] bool is_waiting() const { return !waiting_.empty(); }
    /// Stores all that it can. Throws Error if anything has to go on waiting.
    void flush();
    /// What a person should know of since the last call.
    std::vector<Message> take_notes() { return std::exchange(notes_, {}); }

private:
    /// Brings both files up to date. Throws Error, after giving `all` what could be read.
    void merge(const std::string& player, Progress& all, const std::string& dropped_game = {});
    std::string set_aside(const std::string& name, const std::string& text);

    Storage& storage_;
    std::map<std::string, Progress> waiting_;
    std::vector<Message> notes_;
};

}  // namespace ratrun
