#include "formats/codes/code.hpp"

#include <algorithm>

#include "formats/codes/packed.hpp"
#include "formats/codes/recipe.hpp"
#include "generate/generators.hpp"
#include "maze/limits.hpp"
#include "maze/say.hpp"
#include "maze/words.hpp"

namespace ratrun {
namespace {

constexpr std::size_t unnamed_parts = 3;

std::optional<Point> parse_pair(std::string_view text, char separator) {
    const std::string plain = with_plain_punctuation(text);
    const std::string_view pair = trim(plain, "()[]");
    const std::size_t middle = pair.find(separator);
    if (middle == std::string::npos) return std::nullopt;
    const auto x = parse_number<int>(trim(pair.substr(0, middle)));
    const auto y = parse_number<int>(trim(pair.substr(middle + 1)));
    if (!x || !y) return std::nullopt;
    return Point{*x, *y};
}

}  // namespace

std::string with_plain_punctuation(std::string_view text) {
    std::string plain = lower_case(trim(text));
    for (const auto& [wide, narrow] : {std::pair{"：", ":"}, {"，", ","}, {"×", "x"}}) {
        for (auto at = plain.find(wide); at != std::string::npos; at = plain.find(wide, at)) {
            plain.replace(at, std::string_view(wide).size(), narrow);
        }
    }
    return plain;
}

bool looks_like_code(std::string_view text) {
    for (const char* kind : {"maze", "puzzle", "replay"}) {
        if (is_packed(text, kind) && !contains_any(text, "#.,")) return true;
    }
    if (text.size() > 200) return false;
    const std::string plain = with_plain_punctuation(text);
    const std::size_t colon = plain.find(':');
    return colon != std::string::npos && colon > 1 && !contains_any(plain, "/\n") &&
           plain.find_first_not_of("abcdefghijklmnopqrstuvwxyz-") == colon;
}

Point parse_size(std::string_view text) {
    if (const auto size = parse_pair(text, 'x')) return *size;
    if (const auto side = parse_number<int>(trim(text))) return {*side, *side};
    fail("'{}' is not a size; write it as 20x15, with at most {} cells a side", excerpt(text),
         limits::cells_a_side);
}

Point parse_point(std::string_view text) {
    if (const auto point = parse_pair(text, ',')) return *point;
    fail("'{}' is not a place; write it as X,Y, such as 3,0", excerpt(text));
}

std::uint64_t parse_seed(std::string_view text) {
    if (const auto seed = parse_number<std::uint64_t>(trim(text))) return *seed;
    fail("'{}' is not a seed; use a whole number from 0 to {}", excerpt(text), UINT64_MAX);
}

double parse_percent(std::string_view text) {
    if (const auto percent = parse_number<double>(trim(text, " %"))) return *percent;
    fail("loops is a percentage from 0 to 100, not {}", excerpt(text));
}

std::string to_code(const GenerateOptions& options) {
    check_options(options);
    std::string code;
    const std::span all(recipe_options());
    for (const RecipeOption& option : all.first(unnamed_parts)) code += ':' + option.write(options);
    for (const RecipeOption& option : all.subspan(unnamed_parts)) {
        if (const std::string value = option.write(options); value != option.write({}))
            code.append(":").append(option.name).append("=").append(value);
    }
    return code.substr(1);
}

GenerateOptions parse_code(std::string_view code) {
    const std::string plain = with_plain_punctuation(code.substr(0, 200));
    const auto parts = split(plain, ":");
    if (parts.size() < 3 || code.size() > 200)
        fail("'{}' is not a maze code; a code looks like prim:20x15:42", excerpt(code));
    GenerateOptions options;
    const std::span all(recipe_options());
    std::vector<std::string> unused = names_in(all.subspan(unnamed_parts));
    for (std::size_t i = 0; i < parts.size(); ++i) {
        const std::size_t sign = i < unnamed_parts ? std::string::npos : parts[i].find('=');
        const std::string name(i < unnamed_parts ? all[i].name : parts[i].substr(0, sign));
        if (i >= unnamed_parts && (sign == std::string::npos || std::erase(unused, name) == 0))
            fail(
                "unknown part '{}' in the maze code; each of {} may follow the seed once, as in loops=10",
                excerpt(parts[i]), listed(names_in(all.subspan(unnamed_parts))));
        find_named(all, name)->read(options, parts[i].substr(sign + 1));
    }
    check_options(options);
    return options;
}

std::optional<GenerateOptions> recipe_named(std::string_view name) {
    try {
        return parse_code(name);
    } catch (const Error&) {
        return std::nullopt;
    }
}

}  // namespace ratrun
