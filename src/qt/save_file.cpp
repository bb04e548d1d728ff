#include "qt/save_file.hpp"

#include <filesystem>
#include <ostream>
#include <utility>

#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

#include "maze/limits.hpp"
#include "maze/say.hpp"
#include "qt/disk.hpp"
#include "qt/folders.hpp"
#include "text/language.hpp"

namespace ratrun {
namespace {

using namespace std::chrono_literals;

/// Keeps other copies of the game out. Unlike a lock file it needs no disk space, and ends with
/// its process however that ends.
class FolderLock {
public:
    explicit FolderLock(const std::string& file) {
        std::error_code ignored;
        const std::filesystem::path folder = std::filesystem::absolute(file, ignored).parent_path();
        std::filesystem::create_directories(folder, ignored);
        handle_ = open(folder.c_str(), O_RDONLY | O_CLOEXEC);
        // A copy that was suspended in mid-write must not freeze this one.
        for (int tries = 0; handle_ >= 0 && flock(handle_, LOCK_EX | LOCK_NB) != 0 && tries < 1000;
             ++tries) {
            std::this_thread::sleep_for(2ms);
        }
    }
    ~FolderLock() {
        if (handle_ >= 0) close(handle_);
    }
    FolderLock(const FolderLock&) = delete;
    FolderLock& operator=(const FolderLock&) = delete;

private:
    int handle_ = -1;
};

}  // namespace

SaveFile::SaveFile(std::string path)
    : path_(path.empty() ? user_folder() + "/save.json" : std::move(path)),
      writer_([this](const std::stop_token& stop) { write_in_background(stop); }) {}

SaveFile::~SaveFile() {
    writer_ = {};
    flush();
}

Game SaveFile::load_game() {
    return Game(load(), [this](const Progress& progress, bool urgent) { keep(progress, urgent); });
}

Progress SaveFile::load() {
    const std::scoped_lock disk(disk_mutex_);
    const FolderLock lock(path_);
    return load_stored();
}

std::optional<std::string> SaveFile::read() {
    std::error_code ignored;
    if (!std::filesystem::exists(path_, ignored)) return std::nullopt;
    return naming(path_, [this] { return read_file(path_); });
}

void SaveFile::write(const std::string& json) {
    write_file(path_, [&](std::ostream& out) { out << json; });
}

std::string SaveFile::set_aside(const std::string& bytes) {
    std::string aside = path_ + ".damaged";
    std::error_code ignored;
    for (int copy = 2; std::filesystem::exists(aside, ignored); ++copy)
        aside = path_ + ".damaged-" + spell(copy);
    write_file(aside, [&](std::ostream& out) { out << bytes; });
    return aside;
}

std::size_t SaveFile::capacity() const {
    return limits::file_bytes;
}

void SaveFile::keep(const Progress& progress, bool urgent) {
    {
        const std::scoped_lock state(state_mutex_);
        waiting_ = progress;
    }
    urgent ? flush() : changed_.notify_one();
}

void SaveFile::flush() {
    const std::scoped_lock disk(disk_mutex_);
    std::unique_lock state(state_mutex_);
    std::optional<Progress> progress = std::exchange(waiting_, std::nullopt);
    state.unlock();
    if (!progress) return;
    const FolderLock lock(path_);
    if (store(*progress)) return;
    // It is tried again until it works, or something newer takes its place.
    state.lock();
    if (!waiting_) waiting_ = std::move(progress);
    changed_.notify_one();
}

void SaveFile::write_in_background(const std::stop_token& stop) {
    std::unique_lock state(state_mutex_);
    while (changed_.wait(state, stop, [&] { return waiting_.has_value(); }) &&
           !stop.stop_requested()) {
        state.unlock();
        const auto began = std::chrono::steady_clock::now();
        flush();
        // A rest in proportion to the write keeps a huge maze from filling a core.
        const auto rest = 200ms + 5 * (std::chrono::steady_clock::now() - began);
        state.lock();
        changed_.wait_for(state, stop, rest, [] { return false; });
    }
}

void SaveFile::report(const Message& problem) {
    const std::scoped_lock state(state_mutex_);
    if (std::exchange(last_problem_, problem.text()) != problem.text())
        problems_.push_back(problem);
}

std::vector<Message> SaveFile::take_problems() {
    const std::scoped_lock state(state_mutex_);
    return std::exchange(problems_, {});
}

}  // namespace ratrun
