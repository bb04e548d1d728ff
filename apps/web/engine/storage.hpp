#pragma once

#include <emscripten/val.h>

#include "flows/save_store.hpp"
#include "flows/settings.hpp"

namespace ratrun::web {

/// Progress and settings in the browser, through the Store of site/store.ts.
class WebStorage : SaveStore {
public:
    explicit WebStorage(emscripten::val store) : store_(std::move(store)) {}

    void choose(int player);
    Progress load() { return load_stored(); }
    void keep(const Progress& progress, bool urgent);
    /// Writes what is still waiting.
    void flush();
    /// What went wrong since the last call, each thing once.
    std::vector<Message> take_problems() { return std::exchange(problems_, {}); }

    [[nodiscard]] Settings::Entries load_settings() const;
    [[nodiscard]] bool save_settings(const Settings::Entries& entries) const;

private:
    std::optional<std::string> read() override;
    void write(const std::string& json) override { put(name_, json); }
    std::string set_aside(const std::string& bytes) override;
    [[nodiscard]] std::size_t capacity() const override;
    void report(const Message& problem) override;
    void put(const std::string& name, const std::string& text) const;

    emscripten::val store_;
    std::string name_;
    std::optional<Progress> waiting_;
    std::vector<Message> problems_;
    std::string last_problem_;
};

}  // namespace ratrun::web
