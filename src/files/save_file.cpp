#include "files/save_file.hpp"

#include <QDir>
#include <QFileInfo>
#include <ostream>

#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

#include "files/disk.hpp"
#include "files/folders.hpp"
#include "files/language.hpp"
#include "maze/limits.hpp"
#include "maze/say.hpp"

namespace ratrun {
namespace {

using namespace std::chrono_literals;

/// Keeps other copies of the game out. Unlike a lock file it needs no disk space, and ends with
/// its process however that ends.
class FolderLock {
public:
    explicit FolderLock(const QString& folder) {
        QDir().mkpath(folder);
        handle_ = open(QFile::encodeName(folder).constData(), O_RDONLY | O_CLOEXEC);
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

SaveFile::SaveFile(QString path)
    : path_(path.isEmpty() ? user_folder() + "/save.json" : std::move(path)),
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
    const FolderLock lock(QFileInfo(path_).path());
    try {
        return read_or_set_aside();
    } catch (const NewerSave& error) {
        report(error.message());
    } catch (const Error& error) {
        report(say("{}: {}", path_.toStdString(), error.what()));
    }
    return {};
}

Progress SaveFile::read_or_set_aside() {
    if (!QFileInfo::exists(path_)) return {};
    const std::string bytes = read_file(path_.toStdString());
    Salvage found = salvage_progress(bytes);
    if (found.is_whole) return std::move(found.progress);
    QString aside = path_ + ".damaged";
    for (int copy = 2; QFileInfo::exists(aside); ++copy)
        aside = path_ + ".damaged-" + QString::number(copy);
    try {
        write_file(aside.toStdString(), [&](std::ostream& out) { out << bytes; });
        write_file(path_.toStdString(), [&](std::ostream& out) { out << to_json(found.progress); });
        report(say(
            "the saved game was damaged; what could be read is kept, and the file has been set aside as {}",
            aside.toStdString()));
    } catch (const Error& error) {
        report(say("your progress is not being saved: {}", explain(error)));
    }
    return std::move(found.progress);
}

void SaveFile::write(Progress progress) {
    const FolderLock lock(QFileInfo(path_).path());
    // Another copy of the game may have added results since this one started.
    for (const auto& [key, score] : read_or_set_aside().best) progress.record(key, score);
    std::string json = to_json(progress);
    if (std::ssize(json) > limits::file_bytes) {
        progress.in_hand.reset();
        json = to_json(progress);
        report(say("this maze is too large to be saved; your results still are"));
    }
    write_file(path_.toStdString(), [&](std::ostream& out) { out << json; });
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
    try {
        if (progress) write(*progress);
    } catch (const NewerSave& error) {
        report(error.message());
    } catch (const std::exception& error) {
        report(say("your progress is not being saved: {}", explain(error)));
        // It is tried again until it works, or something newer takes its place.
        state.lock();
        if (!waiting_) waiting_ = std::move(progress);
        changed_.notify_one();
    }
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
