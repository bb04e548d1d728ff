#include "files/disk.hpp"

#include <QFile>
#include <QFileInfo>
#include <QSaveFile>
#include <QTextStream>
#include <ostream>

#include "maze/limits.hpp"
#include "maze/say.hpp"

namespace ratrun {
namespace {

class DeviceBuffer : public std::streambuf {
public:
    explicit DeviceBuffer(QIODevice& device) : device_(device), pending_(1 << 18) {
        setp(pending_.data(), pending_.data() + pending_.size());
    }

protected:
    int sync() override {
        const qint64 count = pptr() - pbase();
        setp(pbase(), epptr());
        return device_.write(pbase(), count) == count ? 0 : -1;
    }
    int_type overflow(int_type byte) override {
        return sync() == 0 ? sputc(traits_type::to_char_type(byte)) : traits_type::eof();
    }

private:
    QIODevice& device_;
    std::vector<char> pending_;
};

/// A disk that fills takes part of a write with no error, and Qt would commit the stump. Offering
/// the rest brings the error out.
template <class File>
class Insistent : public File {
public:
    using File::File;

protected:
    qint64 writeData(const char* bytes, qint64 count) override {
        for (qint64 done = 0; done < count;) {
            const qint64 written = File::writeData(bytes + done, count - done);
            if (written <= 0) return -1;
            done += written;
        }
        return count;
    }
};

[[noreturn]] void refuse_write(const QFileDevice& file) {
    fail("cannot write {}: {}", file.fileName().toStdString(), file.errorString().toStdString());
}

}  // namespace

QByteArray read_file(const QString& path) {
    QFile file(path);
    const auto check_size = [](qint64 size) {
        if (size > limits::file_bytes)
            fail("the input is past the limit of {} MiB", limits::file_bytes >> 20);
    };
    if (QFileInfo(path).isDir()) fail("this is a folder, not a file");
    const auto mode = QIODevice::ReadOnly | QIODevice::Unbuffered;
    if (!(path == "-" ? file.open(0, mode) : file.open(mode))) {
        if (!file.exists()) fail("no such file");
        fail("cannot read it: {}", file.errorString().toStdString());
    }
    check_size(file.size());
    QByteArray bytes = file.read(file.size());
    // A pipe or a device has no size, and may have no end.
    for (QByteArray more; !(more = file.read(1 << 20)).isEmpty();) {
        check_size(bytes.size() + more.size());
        bytes += more;
    }
    if (file.error() != QFile::NoError)
        fail("cannot read it: {}", file.errorString().toStdString());
    return bytes;
}

std::string decode_text(QByteArray bytes) {
    const QString text = QTextStream(std::as_const(bytes)).readAll();
    bytes = {};  // three copies of a large file would be one too many
    if (text.contains(QChar::ReplacementCharacter) || text.contains(QChar::Null)) {
        fail("this is not UTF-8 text, nor a PNG, JPEG or BMP picture; save it as UTF-8");
    }
    return text.toStdString();
}

void write_file(const QString& path, const std::function<void(QIODevice&)>& write) {
    // A device or a pipe, such as /dev/null, must be written to and not replaced.
    if (const QFileInfo target(path); target.exists() && !target.isFile()) {
        Insistent<QFile> device(path);
        if (!device.open(QIODevice::WriteOnly | QIODevice::Unbuffered)) refuse_write(device);
        write(device);
        if (device.error() != QFile::NoError) refuse_write(device);
        return;
    }
    Insistent<QSaveFile> file(path);
    // Unbuffered, because Qt 6.4 commits a file even when its last flush fails.
    if (!file.open(QIODevice::WriteOnly | QIODevice::Unbuffered)) refuse_write(file);
    write(file);
    if (file.error() != QFile::NoError || !file.commit()) refuse_write(file);
}

void write_text_file(const QString& path, const std::function<void(std::ostream&)>& write) {
    write_file(path, [&](QIODevice& device) {
        DeviceBuffer buffer(device);
        std::ostream out(&buffer);
        write(out);
        out.flush();
    });
}

}  // namespace ratrun
