#include "text/language.hpp"

#include <algorithm>
#include <array>
#include <atomic>
#include <unordered_map>

#include <nlohmann/json.hpp>

#include "maze/words.hpp"
#include "text/locale.hpp"

namespace ratrun {
namespace {

struct Catalogue {
    std::string_view name;
    std::string_view json;
};

constexpr std::array catalogues{
    Catalogue{"en", "{}"},
#include "catalogues.inc"
};

constexpr int unpinned = -1;
std::atomic<int> chosen = 0;
thread_local int pinned = unpinned;

int current() {
    return pinned != unpinned ? pinned : chosen.load();
}

int number_of(const std::vector<std::string>& preferred) {
    const std::vector<std::string> all = languages();
    return static_cast<int>(std::ranges::find(all, first_on_offer(preferred, all)) - all.begin());
}

using Texts = std::unordered_map<std::string, std::string>;

/// Read once and never changed, so any thread may use them.
const Texts& texts_of(int language) {
    static const auto all = [] {
        std::array<Texts, catalogues.size()> texts;
        for (std::size_t i = 0; i < texts.size(); ++i)
            texts[i] = nlohmann::json::parse(catalogues[i].json).get<Texts>();
        return texts;
    }();
    return all[language];
}

}  // namespace

std::vector<std::string> languages() {
    return names_in(catalogues);
}

void set_language(const std::vector<std::string>& preferred) {
    chosen = number_of(preferred);
}

std::string current_language() {
    return std::string(catalogues[current()].name);
}

LanguagePin::LanguagePin(const std::string& language) : before_(pinned) {
    pinned = number_of({language});
}

LanguagePin::~LanguagePin() {
    pinned = before_;
}

std::string name_of_language(const std::string& language) {
    const LanguagePin pin(language);
    return phrase("English");
}

std::string translated_text(const std::string& text) {
    if (current() == 0) return text;
    const Texts& texts = texts_of(current());
    const auto found = texts.find(text);
    return found == texts.end() || found->second.empty() ? text : found->second;
}

std::string translated(const Message& message) {
    return Message{translated_text(message.pattern), message.arguments}.text();
}

std::string explain(const std::exception& failure) {
    if (dynamic_cast<const Stopped*>(&failure) != nullptr) return phrase("stopped before the end");
    if (const auto* error = dynamic_cast<const Error*>(&failure))
        return translated(error->message());
    if (dynamic_cast<const std::bad_alloc*>(&failure) != nullptr)
        return phrase("there is not enough memory for this job");
    return failure.what();
}

}  // namespace ratrun
