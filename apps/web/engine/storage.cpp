#include "storage.hpp"

#include <nlohmann/json.hpp>

#include "maze/limits.hpp"
#include "maze/say.hpp"

namespace ratrun::web {

using emscripten::val;

void WebStorage::choose(int player) {
    flush();
    waiting_.reset();
    name_ = save_name(player);
}

void WebStorage::keep(const Progress& progress, bool urgent) {
    waiting_ = progress;
    urgent ? flush() : store_.call<void>("flushSoon");
}

void WebStorage::flush() {
    if (waiting_ && store(*waiting_)) waiting_.reset();
}

std::optional<std::string> WebStorage::read() {
    const val text = store_.call<val>("get", name_);
    return text.isNull() ? std::nullopt : std::optional(text.as<std::string>());
}

void WebStorage::put(const std::string& name, const std::string& text) const {
    if (!store_.call<bool>("set", name, text))
        fail("this browser's storage is full or blocked; Settings can export it to a file");
}

std::string WebStorage::set_aside(const std::string& bytes) {
    put(name_ + ".damaged", bytes);
    return "ratrun/" + name_ + ".damaged";
}

std::size_t WebStorage::capacity() const {
    return limits::browser_save_bytes;
}

void WebStorage::report(const Message& problem) {
    if (std::exchange(last_problem_, problem.text()) != problem.text())
        problems_.push_back(problem);
}

Settings::Entries WebStorage::load_settings() const {
    const val text = store_.call<val>("get", std::string("settings"));
    try {
        return nlohmann::json::parse(text.isNull() ? "{}" : text.as<std::string>());
    } catch (const nlohmann::json::exception&) {
        return {};
    }
}

bool WebStorage::save_settings(const Settings::Entries& entries) const {
    Settings::Entries all = entries;
    all.merge(load_settings());
    return store_.call<bool>("set", std::string("settings"), nlohmann::json(all).dump());
}

}  // namespace ratrun::web
