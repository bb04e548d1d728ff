#include "qt/disk.hpp"

#include <QString>
#include <QTextStream>
#include <cstring>
#include <filesystem>
#include <mutex>
#include <ostream>
#include <set>

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include "maze/limits.hpp"
#include "maze/random.hpp"
#include "maze/say.hpp"
#include "maze/words.hpp"
#include "open/file_kind.hpp"

namespace ratrun {
namespace {

namespace fs = std::filesystem;

class OpenFile {
public:
    explicit OpenFile(int descriptor) : descriptor_(descriptor) {}
    ~OpenFile() {
        if (descriptor_ >= 0) close(descriptor_);
    }
    OpenFile(const OpenFile&) = delete;
    OpenFile& operator=(const OpenFile&) = delete;

    operator int() const { return descriptor_; }

private:
    int descriptor_;
};

class FileBuffer : public std::streambuf {
public:
    explicit FileBuffer(int file) : file_(file), pending_(1 << 18) {
        setp(pending_.data(), pending_.data() + pending_.size());
    }

    int failure = 0;

protected:
    int sync() override {
        for (const char* at = pbase(); at < pptr() && failure == 0;) {
            const ssize_t written = ::write(file_, at, pptr() - at);
            if (written < 0 && errno != EINTR) failure = errno;
            at += std::max<ssize_t>(written, 0);
        }
        setp(pbase(), epptr());
        return failure == 0 ? 0 : -1;
    }
    pos_type seekpos(pos_type place, std::ios::openmode /*mode*/) override {
        if ((fcntl(file_, F_GETFL) & O_APPEND) != 0) failure = ESPIPE;
        if (sync() == 0 && lseek(file_, place, SEEK_SET) < 0) failure = errno;
        return failure == 0 ? place : pos_type(-1);
    }

    int_type overflow(int_type byte) override {
        return sync() == 0 ? sputc(traits_type::to_char_type(byte)) : traits_type::eof();
    }

private:
    int file_;
    std::vector<char> pending_;
};

[[noreturn]] void refuse_write(const std::string& path, int cause = errno) {
    fail("cannot write {}: {}", path, std::strerror(cause));
}

void write_to(int file, const std::string& path, const std::function<void(std::ostream&)>& write) {
    if (file < 0) refuse_write(path);
    FileBuffer buffer(file);
    std::ostream out(&buffer);
    write(out);
    buffer.pubsync();
    if (buffer.failure != 0) refuse_write(path, buffer.failure);
}

/// Where a path leads once its links are followed.
struct Target {
    fs::path path;
    /// For /dev/stdout and its like: a file that the shell has opened, perhaps to append to.
    std::optional<int> descriptor;
    struct stat status{};
    bool exists = false;

    explicit Target(const std::string& given) : path(given) {
        std::error_code ignored;
        for (int links = 0; links < 40 && fs::is_symlink(path, ignored) && !descriptor; ++links) {
            if (fs::equivalent(folder(), "/proc/self/fd", ignored)) {
                descriptor = parse_number<int>(path.filename().native());
            } else {
                path = folder() / fs::read_symlink(path, ignored);
            }
        }
        exists = stat(path.c_str(), &status) == 0;
    }

    [[nodiscard]] fs::path folder() const {
        return path.has_parent_path() ? path.parent_path() : ".";
    }
    [[nodiscard]] bool is_replaced() const {
        return !descriptor && (!exists || S_ISREG(status.st_mode));
    }
};

/// The files that `read_input` has read.
std::set<std::pair<dev_t, ino_t>> input_files;
std::mutex input_files_mutex;

}  // namespace

std::string read_file(const std::string& path) {
    const OpenFile file(path == "-" ? dup(STDIN_FILENO) : open(path.c_str(), O_RDONLY | O_CLOEXEC));
    if (file < 0 && errno == ENOENT) fail("no such file");
    struct stat status{};
    if (file < 0 || fstat(file, &status) != 0) fail("cannot read it: {}", std::strerror(errno));
    if (S_ISDIR(status.st_mode)) fail("this is a folder, not a file");
    const auto check_size = [](std::int64_t size) {
        if (size > limits::file_bytes)
            fail("the input is past the limit of {} MiB", limits::file_bytes >> 20);
    };
    check_size(status.st_size);
    std::string bytes;
    bytes.reserve(status.st_size);
    // A pipe or a device has no size, and may have no end.
    for (std::vector<char> piece(1 << 16);;) {
        const ssize_t count = read(file, piece.data(), piece.size());
        if (count == 0) return bytes;
        if (count < 0 && errno != EINTR) fail("cannot read it: {}", std::strerror(errno));
        check_size(std::ssize(bytes) + count);
        bytes.append(piece.data(), std::max<ssize_t>(count, 0));
    }
}

std::string read_input(const std::string& path) {
    struct stat status{};
    if ((path == "-" ? fstat(STDIN_FILENO, &status) : stat(path.c_str(), &status)) == 0 &&
        S_ISREG(status.st_mode)) {
        const std::scoped_lock lock(input_files_mutex);
        input_files.emplace(status.st_dev, status.st_ino);
    }
    return read_file(path);
}

void check_not_input(const std::string& path) {
    const Target target(path);
    const std::scoped_lock lock(input_files_mutex);
    if (target.exists && input_files.contains({target.status.st_dev, target.status.st_ino}))
        fail("{} is also an input, which would be lost; write to another name", path);
}

void check_writable(const std::string& path) {
    const Target target(path);
    if (target.descriptor) return;
    if (target.exists && S_ISDIR(target.status.st_mode)) refuse_write(path, EISDIR);
    if ((target.exists && access(target.path.c_str(), W_OK) != 0) ||
        (target.is_replaced() && access(target.folder().c_str(), W_OK) != 0))
        refuse_write(path);
}

void write_file(const std::string& path, const std::function<void(std::ostream&)>& write) {
    check_writable(path);
    const Target target(path);
    if (!target.is_replaced()) {
        write_to(OpenFile(target.descriptor ? dup(*target.descriptor)
                                            : open(path.c_str(), O_WRONLY | O_CLOEXEC)),
                 path, write);
        return;
    }
    const fs::path draft = target.folder() / (".ratrun-" + spell(fresh_seed()));
    // A file with no name yet leaves nothing behind if the program is killed. Not every file system
    // has them, and naming one takes /proc.
    const int unnamed = access("/proc/self/fd", X_OK) == 0
                            ? open(target.folder().c_str(), O_WRONLY | O_TMPFILE | O_CLOEXEC, 0666)
                            : -1;
    const OpenFile file(unnamed >= 0
                            ? unnamed
                            : open(draft.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666));
    if (file < 0) refuse_write(path);
    try {
        if (target.exists) fchmod(file, target.status.st_mode);
        write_to(file, path, write);
        const std::string handle = "/proc/self/fd/" + spell(unnamed);
        if (fdatasync(file) != 0 ||
            (unnamed >= 0 &&
             linkat(AT_FDCWD, handle.c_str(), AT_FDCWD, draft.c_str(), AT_SYMLINK_FOLLOW) != 0) ||
            rename(draft.c_str(), target.path.c_str()) != 0)
            refuse_write(path);
    } catch (...) {
        unlink(draft.c_str());
        throw;
    }
}

std::string decode_text(std::string bytes) {
    const QString text =
        QTextStream(QByteArray::fromRawData(bytes.data(), std::ssize(bytes))).readAll();
    std::string().swap(bytes);  // three copies of a large file would be one too many
    std::string decoded = text.toStdString();
    check_decoded(decoded);
    return decoded;
}

}  // namespace ratrun
