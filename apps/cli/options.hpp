#pragma once

#include <deque>
#include <optional>
#include <string>
#include <vector>

#include "maze/say.hpp"

namespace CLI {
class App;
}  // namespace CLI

namespace ratrun::cli {

/// An option's value as it was typed; nothing if it was left out.
using Given = std::optional<std::string>;

/// The command line of one command. The command declares what it takes and calls `parse`, which
/// fills in the values that it was handed. It then checks them in the engine's own words.
class Options {
public:
    /// Help or the version was printed, and there is no more to do.
    struct Answered {};

    struct Command {
        const char* name;
        int (*run)(Options&);
        Message summary;
        std::vector<const char*> examples;
    };

    /// Runs the command that the first word names. Throws Error for an unknown or incomplete
    /// option.
    static int run(const std::vector<Command>& commands, const std::vector<std::string>& words);

    /// With no `value_name` it is a flag, whose value is then "yes". One in brackets may be left
    /// out.
    const Given& add(const std::string& name, const char* value_name, const Message& help);
    const Given& flag(const std::string& name, const Message& help) {
        return add(name, nullptr, help);
    }
    /// For a name or other words, where an empty value is the same as none.
    const std::string& text(const std::string& name, const char* value_name, const Message& help,
                            bool is_required = false);
    const std::vector<std::string>& list(const char* name, const Message& help);
    /// The heading in the help of the options that follow.
    Options& group(const Message& heading);

    void parse();
    /// Of those that are named, such as "--size", the first that was given and is not empty.
    [[nodiscard]] Given any_of(const std::vector<std::string>& names) const;

private:
    Options(CLI::App& program, const std::vector<std::string>& words)
        : program_(program), words_(words) {}

    CLI::App& program_;
    const std::vector<std::string>& words_;
    CLI::App* command_ = nullptr;
    std::string group_;
    std::deque<Given> values_;
    std::deque<std::string> texts_;
    std::vector<std::string> list_;
};

/// The value of an option that counts something, or `usual` if it was left out.
std::uint64_t positive_number(const char* option, const Given& value, std::uint64_t usual,
                              std::uint64_t most = UINT64_MAX);

}  // namespace ratrun::cli
