#pragma once

#include "game/game.hpp"
#include "qt/folder_storage.hpp"
#include "store/results.hpp"

namespace ratrun {

/// The first player's save file in the working folder, as tests/promises/ reads it.
class SaveFile {
public:
    explicit SaveFile(const std::string& /*name*/) {}

    Game load_game() { return Game(results_.load("1")); }
    std::vector<Message> take_problems() { return results_.take_notes(); }

private:
    FolderStorage storage_{"."};
    Results results_{storage_};
};

}  // namespace ratrun
