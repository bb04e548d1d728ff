#pragma once

#include <QString>
#include <condition_variable>
#include <mutex>
#include <thread>

#include "game/game.hpp"

namespace ratrun {

/// Keeps a player's progress on disk. Moves are written shortly after they are made, on a thread
/// of its own; a new result is written before `keep` returns.
class SaveFile {
public:
    /// By default, save.json in the user's data folder.
    explicit SaveFile(QString path = {});
    ~SaveFile();

    /// A game with the saved progress, which it keeps here.
    Game load_game();
    Progress load();
    void keep(const Progress& progress, bool urgent);
    /// Writes what is still waiting.
    void flush();

    /// What went wrong since the last call, each thing once.
    std::vector<Message> take_problems();

private:
    Progress read_or_set_aside();
    void write(Progress progress);
    void report(const Message& problem);
    void write_in_background(const std::stop_token& stop);

    QString path_;
    std::mutex disk_mutex_;  // held through a write, and taken before state_mutex_
    std::mutex state_mutex_;
    std::condition_variable_any changed_;
    std::optional<Progress> waiting_;
    std::vector<Message> problems_;
    std::string last_problem_;
    std::jthread writer_;
};

}  // namespace ratrun
