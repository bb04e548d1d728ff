#pragma once

#include <memory>
#include <stdexcept>
#include <string>
#include <vector>

namespace ratrun {

/// A sentence for people, kept in parts so that a program can translate it.
struct Message {
    std::string pattern;  ///< English, with `{}`, or `{0}`, `{1}`…, where arguments go.
    std::vector<std::string> arguments;

    /// The whole sentence in English.
    [[nodiscard]] std::string text() const;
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
