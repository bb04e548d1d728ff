#pragma once

#include <nlohmann/json_fwd.hpp>

#include "store/records.hpp"

namespace ratrun {

/// Without its folder and id, which are its place.
nlohmann::json record_json(const Record& record);
/// Nothing if it is damaged.
std::optional<Record> record_from(const nlohmann::json& json, const std::string& folder,
                                  const std::string& id);

/// A file's name need not be UTF-8, and must not keep the rest from being written.
std::string json_line(const nlohmann::json& json);

}  // namespace ratrun
