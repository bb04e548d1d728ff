#include "cli/npz_file.hpp"

#include <ostream>

#include <zlib.h>

#include "formats/binary/npy.hpp"

namespace ratrun::cli {
namespace {

constexpr int zip64_version = 45;
constexpr std::uint32_t see_zip64 = 0xFFFFFFFF;

template <int Bytes>
std::string little_endian(std::uint64_t number) {
    std::string text;
    for (int i = 0; i < Bytes; ++i, number >>= 8) text += static_cast<char>(number);
    return text;
}

constexpr auto two = little_endian<2>;
constexpr auto four = little_endian<4>;
constexpr auto eight = little_endian<8>;

std::string end_of_archive(std::size_t entries, std::uint64_t directory_at, std::size_t length) {
    const std::string record = two(zip64_version) + two(zip64_version) + eight(0) + eight(entries) +
                               eight(entries) + eight(length) + eight(directory_at);
    const std::string locator = "PK\6\7" + four(0) + eight(directory_at + length) + four(1);
    return "PK\6\6" + eight(record.size()) + record + locator + "PK\5\6" + four(0) + two(entries) +
           two(entries) + four(length) + four(see_zip64) + two(0);
}

}  // namespace

std::string NpzWriter::Entry::header(bool for_directory) const {
    constexpr int first_day_of_1980 = 33;  // fixed, so that equal data sets are equal files
    const std::string sizes = eight(size) + eight(size) + (for_directory ? eight(header_at) : "");
    const std::string extra = two(1) + two(sizes.size()) + sizes;
    const std::string shared = two(zip64_version) + two(0) + two(0) + two(0) +
                               two(first_day_of_1980) + four(checksum) + four(see_zip64) +
                               four(see_zip64) + two(name.size()) + two(extra.size());
    if (!for_directory) return "PK\3\4" + shared + name + extra;
    return "PK\1\2" + two(zip64_version) + shared + two(0) + two(0) + two(0) + four(0) +
           four(see_zip64) + name + extra;
}

NpzWriter::NpzWriter(std::ostream& out, const std::vector<Array>& arrays) : out_(out) {
    for (const auto& [name, type, shape] : arrays) {
        const std::string preface = npy_header(type, shape);
        Entry entry{name + ".npy", static_cast<std::uint64_t>(type[1] - '0')};
        for (std::size_t axis = 1; axis < shape.size(); ++axis) entry.row_bytes *= shape[axis];
        entry.size = preface.size() + shape[0] * entry.row_bytes;
        entry.header_at = directory_at_;
        entry.next_at = entry.header_at + entry.header(false).size();
        directory_at_ = entry.next_at + entry.size;
        append(entry, preface.data(), preface.size());
        entries_.push_back(std::move(entry));
    }
}

void NpzWriter::append(Entry& entry, const void* bytes, std::size_t size) {
    out_.seekp(static_cast<std::streamoff>(entry.next_at))
        .write(static_cast<const char*>(bytes), static_cast<std::streamsize>(size));
    entry.next_at += size;
    entry.checksum = crc32_z(entry.checksum, static_cast<const Bytef*>(bytes), size);
}

void NpzWriter::append_rows(std::size_t array, const void* rows, std::size_t count) {
    append(entries_[array], rows, count * entries_[array].row_bytes);
}

void NpzWriter::finish() {
    std::string directory;
    for (const Entry& entry : entries_) {
        out_.seekp(static_cast<std::streamoff>(entry.header_at)) << entry.header(false);
        directory += entry.header(true);
    }
    out_.seekp(static_cast<std::streamoff>(directory_at_))
        << directory << end_of_archive(entries_.size(), directory_at_, directory.size());
}

}  // namespace ratrun::cli
