#pragma once

#include <condition_variable>
#include <mutex>
#include <thread>

#include "flows/save_store.hpp"
#include "game/game.hpp"

namespace ratrun {

/// Keeps a player's progress on disk. Moves are written shortly after they are made, on a thread
/// of its own; a new result is written before `keep` returns.
class SaveFile : SaveStore {
public:
    /// By default, save.json in the user's data folder.
    explicit SaveFile(std::string path = {});
    ~SaveFile() override;

    /// A game with the saved progress, which it keeps here.
    Game load_game();
    Progress load();
    void keep(const Progress& progress, bool urgent);
    /// Writes what is still waiting.
    void flush();

    /// What went wrong since the last call, each thing once.
    std::vector<Message> take_problems();

private:
    std::optional<std::string> read() override;
    void write(const std::string& json) override;
    std::string set_aside(const std::string& bytes) override;
    [[nodiscard]] std::size_t capacity() const override;
    void report(const Message& problem) override;
    void write_in_background(const std::stop_token& stop);

    std::string path_;
    std::mutex disk_mutex_;  // held through a write, and taken before state_mutex_
    std::mutex state_mutex_;
    std::condition_variable_any changed_;
    std::optional<Progress> waiting_;
    std::vector<Message> problems_;
    std::string last_problem_;
    std::jthread writer_;
};

}  // namespace ratrun
