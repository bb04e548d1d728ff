#pragma once

#include <cstdint>
#include <map>

#include "store/storage.hpp"

namespace ratrun {

/// Of records and backups. Versions 1 and 2 had only the save file, which is still of version 2.
inline constexpr int store_version = 3;

using Fields = std::map<std::string, std::string>;

/// One thing that a person made, such as a level or an unfinished game. What is large and seldom
/// changes goes beside it, in its attachment. All of it is UTF-8 text.
struct Record {
    std::string folder;
    std::string id{};
    std::string title{};
    Fields fields{};
    /// In milliseconds since 1970. Each change has a later one, so it also tells versions apart.
    std::int64_t changed = 0;

    /// Empty if it has none.
    [[nodiscard]] std::string field(const std::string& name) const;
};

/// One that no other window or device will choose.
std::string new_record_id();
/// Short, and the same on every machine, which std::hash is not.
std::string digest_of(std::string_view text);
/// Ids come from links and backups too, and become the names of files.
bool is_record_id(std::string_view id);

/// The records in a Storage. Each is stored by itself, so two windows overwrite nothing of each
/// other's unless they change the same one. Changes wait here until `flush`, and reading sees them.
class Records {
public:
    explicit Records(Storage& storage) : storage_(storage) {}

    /// Nothing too for one that is damaged, or is a later release's.
    std::optional<Record> find(const std::string& folder, const std::string& id);
    /// The last changed comes first.
    std::vector<Record> list(const std::string& folder);
    /// Sets its `changed` to now, and keeps it.
    void keep(Record& record);
    /// Keeps it with the `changed` that it has.
    void restore(const Record& record);
    void remove(const Record& record);
    /// With its attachment, in bytes.
    std::size_t size(const Record& record);

    void attach(const Record& record, std::string text);
    /// Does `then`, at once or later, when the attachments of these can be read.
    void fetch(const std::vector<Record>& records, const std::function<void()>& then);
    /// Empty if it has none.
    std::string attachment(const Record& record);

    [[nodiscard]] bool is_waiting() const { return !waiting_.empty(); }
    /// Stores all that it can. Throws Error if anything has to go on waiting.
    void flush();

private:
    std::optional<std::string> read(const std::string& name);
    void store(const std::string& name, const std::optional<std::string>& text);

    Storage& storage_;
    std::map<std::string, std::optional<std::string>> waiting_;  // with no text, to be removed
    std::int64_t latest_change_ = 0;
};

}  // namespace ratrun
