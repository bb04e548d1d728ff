#pragma once

#include <map>

#include "text/language.hpp"

/// A message's choices as the command line words them. The window's own command line uses these
/// too.
namespace ratrun::cli {

/// Such as "--wall 0 or --wall 1".
inline std::string flags_for(const std::vector<Choice>& choices) {
    const std::map<std::string, std::string> unfilled{
        {"wall", "--wall SYMBOL"},       {"start", "--from X,Y"}, {"goal", "--to X,Y"},
        {"ends", "--from X,Y --to X,Y"}, {"costs", "--weighted"}, {"size", "--size WxH"}};
    std::string flags;
    for (const auto& [option, value] : choices) {
        const std::string flag =
            value.empty() ? unfilled.at(option) : "--" + option + (' ' + value);
        flags = flags.empty() ? flag : phrase("{} or {}", flags, flag);
    }
    return flags;
}

inline std::string explain_with_flags(const std::exception& failure) {
    const auto* error = dynamic_cast<const Error*>(&failure);
    if (error == nullptr || error->message().choices.empty()) return explain(failure);
    return phrase("{}; try {}", explain(failure), flags_for(error->message().choices));
}

}  // namespace ratrun::cli
