#include "store/records.hpp"

#include <algorithm>
#include <chrono>
#include <set>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "maze/random.hpp"
#include "maze/say.hpp"
#include "store/record_json.hpp"

namespace ratrun {
namespace {

std::string name_in_storage(const Record& record) {
    return record.folder + '/' + record.id;
}

std::string attachment_name(const Record& record) {
    return name_in_storage(record).append(attachment_ending);
}

std::int64_t milliseconds_now() {
    return std::chrono::system_clock::now().time_since_epoch() / std::chrono::milliseconds(1);
}

bool is_from_later_release(const nlohmann::json& json) {
    const auto version = json.find("version");
    return version != json.end() && version->is_number() && *version > store_version;
}

}  // namespace

std::string Record::field(const std::string& name) const {
    const auto found = fields.find(name);
    return found != fields.end() ? found->second : "";
}

std::string new_record_id() {
    return fmt::format("{:x}{:06x}", milliseconds_now(), fresh_seed() & 0xFFFFFF);
}

std::string digest_of(std::string_view text) {
    std::uint64_t hash = 0;
    for (const unsigned char byte : text) hash = scramble(hash + 1) ^ byte;
    return spell(hash);
}

bool is_record_id(std::string_view id) {
    return !id.empty() && id.size() <= 64 &&
           id.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789-") == std::string_view::npos;
}

nlohmann::json record_json(const Record& record) {
    return {{"version", store_version},
            {"changed", record.changed},
            {"title", record.title},
            {"fields", record.fields}};
}

std::optional<Record> record_from(const nlohmann::json& json, const std::string& folder,
                                  const std::string& id) {
    if (!is_record_id(id) || is_from_later_release(json)) return std::nullopt;
    constexpr double year_10000 = 2.5e14;
    try {
        return Record{folder, id, json.at("title").get<std::string>(),
                      json.at("fields").get<Fields>(),
                      static_cast<std::int64_t>(
                          std::clamp(json.at("changed").get<double>(), 0.0, year_10000))};
    } catch (const nlohmann::json::exception&) {
        return std::nullopt;
    }
}

std::string json_line(const nlohmann::json& json) {
    return json.dump(-1, ' ', false, nlohmann::json::error_handler_t::replace) + '\n';
}

std::optional<std::string> Records::read(const std::string& name) {
    if (const auto found = waiting_.find(name); found != waiting_.end()) return found->second;
    try {
        return storage_.read(name);
    } catch (const Error&) {
        return std::nullopt;  // one unreadable file must not hide the others
    }
}

std::optional<Record> Records::find(const std::string& folder, const std::string& id) {
    const std::optional<std::string> text =
        is_record_id(id) ? read(name_in_storage({folder, id})) : std::nullopt;
    if (!text) return std::nullopt;
    std::optional<Record> record =
        record_from(nlohmann::json::parse(*text, nullptr, false), folder, id);
    if (record) latest_change_ = std::max(latest_change_, record->changed);
    return record;
}

std::vector<Record> Records::list(const std::string& folder) {
    const std::vector<std::string> stored = storage_.list(folder);
    std::set ids(stored.begin(), stored.end());
    for (const auto& entry : waiting_) {
        if (entry.first.starts_with(folder + '/'))
            ids.insert(entry.first.substr(folder.size() + 1));
    }
    std::vector<Record> records;
    for (const std::string& id : ids) {
        if (std::optional<Record> record = find(folder, id)) records.push_back(std::move(*record));
    }
    std::ranges::stable_sort(records, std::greater(), &Record::changed);
    return records;
}

void Records::keep(Record& record) {
    // Later than any that was seen, even where the clock has been set back.
    record.changed = latest_change_ = std::max(milliseconds_now(), latest_change_ + 1);
    restore(record);
}

void Records::restore(const Record& record) {
    waiting_[name_in_storage(record)] = json_line(record_json(record));
}

void Records::remove(const Record& record) {
    waiting_[name_in_storage(record)] = waiting_[attachment_name(record)] = std::nullopt;
}

std::size_t Records::size(const Record& record) {
    std::size_t bytes = 0;
    for (const std::string& name : {name_in_storage(record), attachment_name(record)}) {
        const auto found = waiting_.find(name);
        bytes += found == waiting_.end() ? storage_.size(name)
                 : found->second         ? found->second->size()
                                         : 0;
    }
    return bytes;
}

void Records::attach(const Record& record, std::string text) {
    waiting_[attachment_name(record)] =
        text.empty() ? std::nullopt : std::optional(std::move(text));
}

void Records::fetch(const std::vector<Record>& records, const std::function<void()>& then) {
    std::vector<std::string> names(records.size());
    std::ranges::transform(records, names.begin(), attachment_name);
    storage_.fetch(names, then);
}

std::string Records::attachment(const Record& record) {
    const auto found = waiting_.find(attachment_name(record));
    return (found != waiting_.end() ? found->second : storage_.read(attachment_name(record)))
        .value_or("");
}

void Records::store(const std::string& name, const std::optional<std::string>& text) {
    if (!text) return storage_.remove(name);
    if (!name.ends_with(attachment_ending) &&
        is_from_later_release(
            nlohmann::json::parse(storage_.read(name).value_or(""), nullptr, false)))
        fail("{} is from a newer Ratrun, so it is left as it is", storage_.place_of(name));
    storage_.write(name, *text);
}

void Records::flush() {
    // Removing comes first, since it makes room. An attachment comes before its record, so that
    // another window never sees the record without it.
    const auto turn_of = [](const auto& entry) {
        return !entry.second ? 0 : entry.first.ends_with(attachment_ending) ? 1 : 2;
    };
    std::optional<Message> failure;
    for (const int turn : {0, 1, 2}) {
        std::erase_if(waiting_, [&](const auto& entry) {
            if (turn_of(entry) != turn ||
                (turn == 2 && waiting_.contains(entry.first + std::string(attachment_ending))))
                return false;
            try {
                store(entry.first, entry.second);
                return true;
            } catch (const Error& error) {
                failure = error.message();
                return false;
            }
        });
    }
    if (failure) throw Error(*failure);
}

}  // namespace ratrun
