#include "storage.hpp"

#include <nlohmann/json.hpp>

#include "maze/say.hpp"

namespace ratrun::web {
namespace {

void require_stored(bool is_stored) {
    if (!is_stored) fail("this browser's storage is full or blocked");
}

}  // namespace

using emscripten::val;

std::optional<std::string> WebStorage::read(const std::string& name) {
    const val text = store_.call<val>("get", name);
    if (text.isUndefined()) fail("the browser could not read {}", place_of(name));
    return text.isNull() ? std::nullopt : std::optional(text.as<std::string>());
}

void WebStorage::write(const std::string& name, const std::string& text) {
    require_stored(store_.call<bool>("set", name, text, name.ends_with(attachment_ending)));
}

std::vector<std::string> WebStorage::list(const std::string& folder) {
    return emscripten::vecFromJSArray<std::string>(store_.call<val>("list", folder + '/'));
}

void WebStorage::fetch(const std::vector<std::string>& names, const std::function<void()>& then) {
    const bool must_wait = store_.call<bool>("fetch", val::array(names));
    must_wait ? after_fetches_.push_back(then) : then();
}

void WebStorage::fetched() {
    const std::function<void()> then = std::move(after_fetches_.front());
    after_fetches_.pop_front();
    then();
}

void WebStorage::check_writes() {
    require_stored(store_.call<bool>("checkWrites"));
}

Settings::Entries WebStorage::load_settings() {
    try {
        return nlohmann::json::parse(read("settings").value_or("{}"));
    } catch (const nlohmann::json::exception&) {
        return {};
    }
}

bool WebStorage::save_settings(const Settings::Entries& entries) {
    Settings::Entries all = entries;
    all.merge(load_settings());
    return store_.call<bool>("set", std::string("settings"), nlohmann::json(all).dump(), false);
}

}  // namespace ratrun::web
