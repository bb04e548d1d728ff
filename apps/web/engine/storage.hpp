#pragma once

#include <list>

#include <emscripten/val.h>

#include "flows/settings.hpp"
#include "store/storage.hpp"

namespace ratrun::web {

/// The browser's storage, through the Store of site/store.ts.
class WebStorage : public Storage {
public:
    explicit WebStorage(emscripten::val store) : store_(std::move(store)) {}

    std::optional<std::string> read(const std::string& name) override;
    void write(const std::string& name, const std::string& text) override;
    void remove(const std::string& name) override { store_.call<void>("remove", name); }
    std::vector<std::string> list(const std::string& folder) override;
    std::size_t size(const std::string& name) override {
        return store_.call<std::size_t>("size", name);
    }
    void fetch(const std::vector<std::string>& names, const std::function<void()>& then) override;
    void check_writes() override;
    [[nodiscard]] std::string place_of(const std::string& name) const override {
        return "ratrun/" + name;
    }

    /// The Store has finished the oldest fetch.
    void fetched();
    [[nodiscard]] bool is_fetching() const { return !after_fetches_.empty(); }

    [[nodiscard]] Settings::Entries load_settings();
    [[nodiscard]] bool save_settings(const Settings::Entries& entries);

private:
    emscripten::val store_;
    std::list<std::function<void()>> after_fetches_;
};

}  // namespace ratrun::web
