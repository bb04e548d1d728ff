#pragma once

#include <cstdint>
#include <iosfwd>
#include <string>
#include <vector>

namespace ratrun::cli {

/// Writes what `numpy.savez` does, an uncompressed ZIP64 archive of arrays. Their sizes are known
/// beforehand, so all can grow side by side with none held in memory. The stream must seek.
class NpzWriter {
public:
    struct Array {
        std::string name;
        std::string type;  ///< As "i4".
        std::vector<std::size_t> shape;
    };

    NpzWriter(std::ostream& out, const std::vector<Array>& arrays);

    void append_rows(std::size_t array, const void* rows, std::size_t count);
    void finish();

private:
    struct Entry {
        std::string name;
        std::uint64_t row_bytes = 0;
        std::uint64_t size = 0;
        std::uint64_t header_at = 0;
        std::uint64_t next_at = 0;
        std::uint32_t checksum = 0;

        [[nodiscard]] std::string header(bool for_directory) const;
    };

    void append(Entry& entry, const void* bytes, std::size_t size);

    std::ostream& out_;
    std::vector<Entry> entries_;
    std::uint64_t directory_at_ = 0;
};

}  // namespace ratrun::cli
