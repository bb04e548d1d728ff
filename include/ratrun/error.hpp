#pragma once

#include <memory>
#include <stdexcept>
#include <string>
#include <vector>

namespace ratrun {

/// An option that would settle what a message is about. A program offers it in its own way: as a
/// flag, an argument or a button.
struct Choice {
    /// "wall", "start", "goal", "ends" (both of them) or "costs" for a reader; "cell", "style",
    /// "format" or "size" for others. Later versions may add options.
    std::string option;
    std::string value{};  ///< Empty where the person must give one.
};

/// A sentence for people, kept in parts so that a program can translate it.
struct Message {
    std::string pattern;  ///< English, with `{}`, or `{0}`, `{1}`…, where arguments go.
    std::vector<std::string> arguments;
    std::vector<Choice> choices{};  ///< Any one of them may do.

    /// The whole sentence in English.
    [[nodiscard]] std::string text() const;
    [[nodiscard]] Message offering(std::vector<Choice> offered) const {
        return {pattern, arguments, std::move(offered)};
    }
};

/// Bad input, or a job past a limit. `what()` names the cause and the place.
class Error : public std::runtime_error {
public:
    explicit Error(Message message);
    [[nodiscard]] const Message& message() const { return *message_; }

private:
    std::shared_ptr<const Message> message_;  // shared, so that copying cannot throw
};

/// Thrown by work whose `Control::stop` was requested. It is no Error: nothing was wrong.
class Stopped : public std::runtime_error {
public:
    Stopped() : std::runtime_error("stopped before the end") {}
};

}  // namespace ratrun
