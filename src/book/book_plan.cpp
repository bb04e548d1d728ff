#include "book/book_plan.hpp"

#include <algorithm>
#include <set>

#include "formats/codes/code.hpp"
#include "formats/codes/packed.hpp"
#include "maze/limits.hpp"
#include "maze/words.hpp"
#include "text/language.hpp"
#include "text/letters.hpp"

namespace ratrun {
namespace {

void assign(std::string& setting, std::string_view /*name*/, std::string_view value) {
    setting = replaced(std::string(value), "\n", "\\n");
}

void assign(bool& setting, std::string_view name, std::string_view value) {
    const std::string word = " " + lower_case(value) + " ";
    setting = std::string_view(" yes true on 1 ").find(word) != std::string::npos;
    if (!setting && std::string_view(" no false off 0 ").find(word) == std::string::npos)
        fail("{} is yes or no, not '{}'", name, excerpt(value));
}

void assign(int& setting, std::string_view name, std::string_view value) {
    const std::uint64_t number = parse_number<std::uint64_t>(value).value_or(0);
    if (number == 0) fail("{} takes a whole number from 1 up, not '{}'", name, excerpt(value));
    if (number > limits::book_mazes) fail("{} may be at most {}", name, limits::book_mazes);
    setting = static_cast<int>(number);
}

/// Returns whether it has such a setting.
bool set_in(auto& part, std::string_view name, std::string_view value) {
    bool is_known = false;
    part.for_each_setting([&](std::string_view its_name, auto& setting) {
        if (its_name == name) assign(setting, name, value);
        is_known |= its_name == name;
    });
    return is_known;
}

[[noreturn]] void refuse_setting(std::string_view name) {
    std::vector<std::string> names{"maze"};
    const auto add = [&](const char* known, const auto& /*value*/) { names.emplace_back(known); };
    SectionPlan{}.for_each_setting(add);
    BookPlan{}.for_each_setting(add);
    fail("unknown setting '{}'; choose from {}", excerpt(name), listed(names));
}

/// After a value, a comment has a blank on both sides of its # or ;. So `Mazes #2` has none.
std::string_view without_comment(std::string_view text) {
    const auto is_blank = [&](std::size_t i) {
        return i >= text.size() || blanks.find(text[i]) != std::string_view::npos;
    };
    for (std::size_t i = 1; i < text.size(); ++i) {
        if ((text[i] == '#' || text[i] == ';') && is_blank(i - 1) && is_blank(i + 1))
            return trim(text.substr(0, i));
    }
    return trim(text);
}

/// What follows the = sign. Quotes keep a # or a ; in the value.
std::string value_in(std::string_view text) {
    const std::string_view whole = trim(text);
    for (std::size_t end = whole.rfind('"'); whole.starts_with('"') && end > 0;
         end = whole.rfind('"', end - 1)) {
        if (without_comment(whole.substr(end)).size() == 1)
            return std::string(whole.substr(1, end - 1));
    }
    return std::string(without_comment(text));
}

std::string as_typed(const std::string& value) {
    return value_in(' ' + value) != value ? '"' + value + '"' : value;
}
std::string as_typed(bool value) {
    return value ? "yes" : "no";
}
std::string as_typed(int value) {
    return spell(value);
}

/// Those that are not as usual.
template <class Part>
std::string settings_text(Part part) {
    std::vector<std::string> usual;
    Part{}.for_each_setting(
        [&](const char* /*name*/, const auto& value) { usual.push_back(as_typed(value)); });
    std::string text;
    std::size_t number = 0;
    part.for_each_setting([&](const char* name, const auto& value) {
        if (as_typed(value) != usual[number++])
            text.append(name).append(" = ").append(as_typed(value)) += '\n';
    });
    return text;
}

class PlanReader {
public:
    explicit PlanReader(std::string folder) : folder_(std::move(folder)) {}

    void read(std::string_view line) {
        if (line.empty() || line[0] == '#' || line[0] == ';') return;
        is_empty_ = false;
        for (const std::string_view heading : {line, without_comment(line)}) {
            if (heading[0] == '[' && heading.back() == ']')
                return begin_section(trim(heading.substr(1, heading.size() - 2)));
        }
        const std::size_t sign = line.find_first_of("=:");
        if (sign == std::string_view::npos)
            fail("'{}' is neither a setting such as count = 10 nor a [section]", excerpt(line));
        std::string name = lower_case(trim(line.substr(0, sign), " \t-"));
        std::ranges::replace_if(
            name, [](char letter) { return letter == ' ' || letter == '_'; }, '-');
        std::string value = value_in(line.substr(sign + 1));
        if ((name == "mask" || name == "maze" || (name == "names" && is_list_file(value))) &&
            !value.empty() && value[0] != '/' && !looks_like_code(value) &&
            !is_packed(value, "shape"))
            value.insert(0, folder_);

        if (name == "maze") return plan_.sections.back().mazes.push_back(value);
        const bool is_the_books = set_in(plan_, name, value);
        if (!is_the_books && !set_in(plan_.sections.back(), name, value)) refuse_setting(name);
        if (!given_.emplace(is_the_books ? 0 : plan_.sections.size(), name).second)
            fail("{} is given twice", name);
    }

    BookPlan finished() {
        if (is_empty_) fail("this book's file has no settings; it needs a line such as count = 10");
        if (plan_.sections.size() > 1 && plan_.sections[0].mazes.empty())
            plan_.sections.erase(plan_.sections.begin());
        else if (plan_.sections.size() > 1)
            fail("a maze must come after the [section] that it belongs to");
        return std::move(plan_);
    }

private:
    /// What stood above the first one holds for each.
    void begin_section(std::string_view name) {
        if (plan_.sections.size() > limits::book_sections)
            fail("a book may have up to {} sections", limits::book_sections);
        plan_.sections.push_back(plan_.sections[0]);
        plan_.sections.back().name = name;
    }

    std::string folder_;
    BookPlan plan_;
    bool is_empty_ = true;
    std::set<std::pair<std::size_t, std::string>> given_;
};

}  // namespace

int chosen_from(std::span<const std::string_view> choices, const char* setting,
                const std::string& value) {
    const std::string wanted = replaced(lower_case(trim(value)), "color", "colour");
    const auto found = wanted.empty() ? choices.begin() : std::ranges::find(choices, wanted);
    if (found == choices.end())
        fail("{} cannot be '{}'; choose from {}", setting, excerpt(value),
             listed(std::vector<std::string>(choices.begin(), choices.end())));
    return static_cast<int>(found - choices.begin());
}

bool is_list_file(const std::string& names) {
    const std::string name = lower_case(names);
    return name.ends_with(".txt") || name.ends_with(".csv") || name.ends_with(".tsv");
}

void BookPlan::set(std::string_view name, std::string_view value) {
    if (set_in(*this, name, value)) return;
    for (SectionPlan& section : sections) {
        if (!set_in(section, name, value)) refuse_setting(name);
    }
}

BookPlan read_book_plan(std::string_view text, const std::string& folder) {
    if (text.size() > limits::book_file_bytes)
        fail("a book's file may be up to {} kB", limits::book_file_bytes / 1000);
    const std::string lines = replaced(replaced(std::string(text), "\r\n", "\n"), "\r", "\n");
    PlanReader reader(folder);
    std::size_t number = 1;
    for (std::size_t begin = 0, end = 0; begin < lines.size(); begin = end + 1, ++number) {
        end = std::min(lines.find('\n', begin), lines.size());
        naming(phrase("line {}", number),
               [&] { reader.read(trim(std::string_view(lines).substr(begin, end - begin))); });
    }
    return reader.finished();
}

std::string book_plan_text(const BookPlan& plan) {
    std::string text = settings_text(plan);
    for (const SectionPlan& section : plan.sections) {
        text += "\n[" + one_line(section.name) + "]\n" + settings_text(section);
        for (const std::string& maze : section.mazes) text += "maze = " + as_typed(maze) + '\n';
    }
    return text;
}

}  // namespace ratrun
