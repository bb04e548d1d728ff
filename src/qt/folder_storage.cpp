#include "qt/folder_storage.hpp"

#include <filesystem>
#include <ostream>
#include <thread>

#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

#include "qt/disk.hpp"
#include "text/language.hpp"

namespace ratrun {

std::string FolderStorage::place_of(const std::string& name) const {
    return folder_ + '/' + std::string(name).insert(std::min(name.find('.'), name.size()), ".json");
}

std::optional<std::string> FolderStorage::read(const std::string& name) {
    const std::string path = place_of(name);
    std::error_code ignored;
    if (!std::filesystem::exists(path, ignored)) return std::nullopt;
    return naming(path, [&] { return read_file(path); });
}

void FolderStorage::write(const std::string& name, const std::string& text) {
    const std::filesystem::path path = place_of(name);
    std::error_code ignored;  // writing will say what is wrong
    std::filesystem::create_directories(path.parent_path(), ignored);
    write_file(path, [&](std::ostream& out) { out << text; });
}

void FolderStorage::remove(const std::string& name) {
    std::error_code failure;
    if (std::filesystem::exists(place_of(name), failure) &&
        !std::filesystem::remove(place_of(name), failure) && failure)
        fail("cannot write {}: {}", place_of(name), failure.message());
}

std::vector<std::string> FolderStorage::list(const std::string& folder) {
    std::vector<std::string> names;
    std::error_code missing;
    for (const auto& entry : std::filesystem::directory_iterator(folder_ + '/' + folder, missing)) {
        if (entry.path().extension() == ".json") names.push_back(entry.path().stem());
    }
    return names;
}

std::size_t FolderStorage::size(const std::string& name) {
    std::error_code missing;
    const std::uintmax_t bytes = std::filesystem::file_size(place_of(name), missing);
    return missing ? 0 : bytes;
}

// Unlike a lock file, a lock on the folder needs no disk space, and ends with its process.
std::shared_ptr<void> FolderStorage::lock() {
    std::error_code ignored;
    std::filesystem::create_directories(folder_, ignored);
    const int handle = open(folder_.c_str(), O_RDONLY | O_CLOEXEC);
    if (handle < 0) return nullptr;
    // A copy that was suspended in mid-write must not freeze this one.
    for (int tries = 0; flock(handle, LOCK_EX | LOCK_NB) != 0 && tries < 1000; ++tries)
        std::this_thread::sleep_for(std::chrono::milliseconds(2));
    return {this, [handle](void* /*storage*/) { close(handle); }};
}

}  // namespace ratrun
