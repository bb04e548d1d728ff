#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace ratrun {

/// A text whose name ends in this may be large, so a browser keeps it where it must be fetched.
inline constexpr std::string_view attachment_ending = ".data";

/// Named texts on this device: files in a folder, or a browser's storage. Other windows, tabs and
/// releases use them at the same time. A name is like "save", "save.good" or "levels/3f9a".
class Storage {
public:
    virtual ~Storage() = default;

    /// Nothing if there is none. Throws Error if there is one that cannot be read.
    virtual std::optional<std::string> read(const std::string& name) = 0;
    /// All of it or, with an Error, none of it.
    virtual void write(const std::string& name, const std::string& text) = 0;
    virtual void remove(const std::string& name) = 0;
    /// What follows "folder/" in each name that begins so.
    virtual std::vector<std::string> list(const std::string& folder) = 0;
    /// In bytes; 0 if there is none.
    virtual std::size_t size(const std::string& name) = 0;

    /// Does `then`, at once or later, when these attachments can be read.
    virtual void fetch(const std::vector<std::string>& /*names*/,
                       const std::function<void()>& then) {
        then();
    }
    /// Throws Error if a write that went on in the background has failed, and tries it again.
    virtual void check_writes() {}
    /// Other programs wait for as long as the result is kept.
    [[nodiscard]] virtual std::shared_ptr<void> lock() { return nullptr; }
    /// Where a person would find it.
    [[nodiscard]] virtual std::string place_of(const std::string& name) const { return name; }
};

}  // namespace ratrun
