#pragma once

#include <string>
#include <vector>

/// What the environment says about its user, by the rules of POSIX and gettext.
namespace ratrun {

/// Best first, such as "fr" and "zh_CN.UTF-8".
std::vector<std::string> preferred_languages();

/// The first of `offered` that serves a preferred language, or else "en".
std::string first_on_offer(const std::vector<std::string>& preferred,
                           const std::vector<std::string>& offered);

/// "A4" or "Letter".
std::string usual_paper();

}  // namespace ratrun
