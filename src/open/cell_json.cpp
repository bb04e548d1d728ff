#include "open/cell_json.hpp"

#include <nlohmann/json.hpp>

#include "formats/cell_walls.hpp"
#include "formats/text/symbols.hpp"
#include "maze/geometry.hpp"
#include "maze/grid_bits.hpp"
#include "maze/limits.hpp"
#include "maze/say.hpp"
#include "maze/words.hpp"

namespace ratrun {
namespace {

using AnyJson = nlohmann::json;

/// Its place among the words, in any style of writing names.
std::size_t place_among(std::string_view name, std::string_view words) {
    std::string word = lower_case(name);
    std::erase_if(word,
                  [](char letter) { return letter == '_' || letter == '-' || letter == ' '; });
    if (word.starts_with("is")) word.erase(0, 2);
    return words.find(' ' + word + ' ');
}

// The plainest word comes first: "path" and "open" may also be what a search left behind.
constexpr std::string_view wall_words = " wall blocked obstacle solid ";
constexpr std::string_view floor_words = " walkable passable floor passage open empty path ";
constexpr std::string_view start_words = " start entrance entry source ";
constexpr std::string_view goal_words = " goal end finish exit target ";

/// The field named by the earliest of the words.
const AnyJson* field_among(const AnyJson& object, std::string_view words) {
    const AnyJson* found = nullptr;
    std::size_t earliest = std::string_view::npos;
    for (auto field = object.begin(); object.is_object() && field != object.end(); ++field) {
        const std::size_t place = place_among(field.key(), words);
        if (place < earliest) found = &*field;
        earliest = std::min(earliest, place);
    }
    return found;
}

std::optional<bool> flag_in(const AnyJson* value) {
    if (value != nullptr && value->is_boolean()) return value->get<bool>();
    return value != nullptr && (*value == 0 || *value == 1) ? std::optional(*value == 1)
                                                            : std::nullopt;
}

std::optional<Point> place_of_cell(const AnyJson& cell) {
    const AnyJson* x = field_among(cell, " x col column ");
    const AnyJson* y = field_among(cell, " y row ");
    const auto fits = [](const AnyJson* n) {
        return n != nullptr && n->is_number() && *n >= -max_side && *n <= max_side &&
               *n == n->get<int>();
    };
    return fits(x) && fits(y) ? std::optional(Point{*x, *y}) : std::nullopt;
}

/// Whether a field of that name is true, or is the value of a field such as "type".
bool says(const AnyJson& cell, std::string_view words) {
    const AnyJson* kind = field_among(cell, " type kind state status ");
    return flag_in(field_among(cell, words)).value_or(false) ||
           (kind != nullptr && kind->is_string() &&
            place_among(kind->get<std::string>(), words) != std::string_view::npos);
}

struct JsonCell {
    int sides = 0;
    int named = 0;           ///< The sides that it speaks of.
    bool is_ordered = true;  ///< False for flags in a list, which may be in any order.
    std::optional<bool> is_wall;

    explicit JsonCell(const AnyJson& cell) {
        const AnyJson* nested =
            field_among(cell, " walls wall sides borders edges passages openings ");
        const AnyJson& holder = nested != nullptr && nested->is_structured() ? *nested : cell;
        if (holder.is_array()) named = 15;
        int index = 0;
        for (const auto& [key, value] : holder.items()) {
            const bool is_name = holder.is_array() && value.is_string();
            const std::optional<bool> flag = is_name ? true : flag_in(&value);
            const auto side = is_name             ? side_named(value.get<std::string>())
                              : holder.is_array() ? index++
                                                  : side_named(key);
            is_ordered = is_ordered && index == 0;
            if (!side || !flag || *side > 3) continue;
            named |= 1 << *side;
            sides |= (*flag ? 1 : 0) << *side;
        }
        if (nested != nullptr && nested->is_number_unsigned() && *nested > 1 && *nested < 16) {
            sides = *nested;
            named = 15;
            is_ordered = false;
        }
        if (const auto open = flag_in(field_among(cell, floor_words))) is_wall = !*open;
        if (says(cell, floor_words) || says(cell, start_words) || says(cell, goal_words))
            is_wall = false;
        if (says(cell, wall_words) || flag_in(field_among(cell, wall_words)))
            is_wall = says(cell, wall_words);
    }
};

/// The list with the most objects, or lists of them.
const AnyJson* list_of_cells(const AnyJson& root) {
    const AnyJson* best = nullptr;
    std::size_t most = 1;
    for (std::vector<const AnyJson*> left{&root}; !left.empty();) {
        const AnyJson& value = *left.back();
        left.pop_back();
        const bool is_list = value.is_array() && !value.empty();
        const bool has_rows =
            is_list && value[0].is_array() && !value[0].empty() && value[0][0].is_object();
        const std::size_t count = has_rows                          ? value.size() * value[0].size()
                                  : is_list && value[0].is_object() ? value.size()
                                                                    : 0;
        if (count > most) best = &value;
        most = std::max(most, count);
        for (auto field = value.begin(); value.is_object() && field != value.end(); ++field)
            left.push_back(&*field);
    }
    return best;
}

class JsonCells {
public:
    JsonCells(const AnyJson& root, const AnyJson& list)
        : root_(root), are_in_rows_(list[0].is_array()) {
        const AnyJson* width = field_among(root, " width cols columns ");
        for (int y = 0; y < std::ssize(list); ++y) {
            for (int x = 0; list[y].is_array() && x < std::ssize(list[y]); ++x)
                add(list[y][x], Point{x, y});
            if (list[y].is_array()) continue;
            const int across = width != nullptr && width->is_number_unsigned() && *width <= max_side
                                   ? width->get<int>()
                                   : 0;
            add(list[y], across > 0 ? std::optional(Point{y % across, y / across}) : std::nullopt);
        }
    }

    std::optional<Draft> draft(std::optional<BitOrder> given) {
        if (named_ == 0 && !has_flags_ && are_in_rows_)
            fail(
                "the cells do not say where the walls are; each needs true or false for each side, or a flag such as isWall");
        if (named_ == 0 && !has_flags_) return std::nullopt;
        if (is_placeless_)
            fail("the cells have no places; give each its x and y, or put them in rows");
        Levels cells = placed_.plane();
        Draft draft{.format = "cell flags"};
        if (named_ == 0) {
            draft.grid = solid_grid(cells.box.width(), cells.box.height());
            cells.box.for_each([&](Point cell) {
                draft.grid.set_wall(cell - cells.box.corner(), cells[cell] >= wall_flag);
            });
        } else {
            complete_sides(cells);
            draft = draft_of_cell_walls(cells, is_ordered_ ? plain_bits : given, given.has_value());
        }
        if (const AnyJson* start = field_among(root_, start_words); !take_end(start, starts_))
            draft.start_doubt =
                say("cannot tell whether the start {} is x,y or row,column", excerpt(start->dump()))
                    .offering({{"start"}});
        if (const AnyJson* goal = field_among(root_, goal_words); !take_end(goal, goals_))
            draft.goal_doubt =
                say("cannot tell whether the goal {} is x,y or row,column", excerpt(goal->dump()))
                    .offering({{"goal"}});
        const auto tile = [&](Point place) {
            return named_ == 0 ? place - cells.box.corner()
                               : tile_of_cell(place - cells.box.corner());
        };
        if (!starts_.empty()) draft.start = tile(starts_[0]);
        if (starts_.size() > 1)
            draft.start_doubt = say("several cells are the start").offering({{"start"}});
        for (const Point goal : goals_) draft.goals.push_back(tile(goal));
        return draft;
    }

private:
    static constexpr int wall_flag = 16;

    void add(const AnyJson& object, std::optional<Point> place) {
        if (!object.is_object()) fail("each cell must be an object, as the first is");
        const JsonCell cell(object);
        if (const auto own = place_of_cell(object)) place = own;
        named_ |= cell.named;
        is_ordered_ = is_ordered_ && cell.is_ordered;
        has_flags_ = has_flags_ || cell.is_wall;
        is_placeless_ = is_placeless_ || !place;
        if (!place) return;
        placed_.add(place->x, place->y,
                    cell.sides + (cell.is_wall.value_or(false) ? wall_flag : 0));
        if (says(object, start_words)) starts_.push_back(*place);
        if (says(object, goal_words)) goals_.push_back(*place);
    }

    /// Where cells keep only two sides, the others are their neighbours', or like the border
    /// opposite.
    void complete_sides(Levels& cells) const {
        const Box& box = cells.box;
        for (int side = 0; side < 4; ++side) {
            const int facing = opposite(side);
            if ((named_ >> side & 1) != 0) continue;
            if ((named_ >> facing & 1) == 0) fail("the cells say nothing of two opposite sides");
            int votes = 0;
            box.for_each([&](Point cell) {
                votes += box.contains(cell + directions[facing])
                             ? 0
                             : 2 * (cells[cell] >> facing & 1) - 1;
            });
            box.for_each([&](Point cell) {
                const Point next = cell + directions[side];
                cells[cell] |= (box.contains(next) ? cells[next] >> facing & 1 : int{votes >= 0})
                               << side;
            });
        }
    }

    /// Returns false if an end is needed, and given in a way that has two readings.
    static bool take_end(const AnyJson* given, std::vector<Point>& ends) {
        if (!ends.empty() || given == nullptr || given->is_null()) return true;
        const AnyJson& value = *given;
        // A "source" may also say where the file came from.
        if (value.is_string() && std::ranges::any_of(value.get<std::string>(), is_letter))
            return true;
        const bool is_even = value.is_array() && value.size() == 2 && value[0] == value[1];
        const auto place =
            place_of_cell(is_even ? AnyJson{{"x", value[0]}, {"y", value[1]}} : value);
        if (place) ends = {*place};
        return place.has_value();
    }

    const AnyJson& root_;
    bool are_in_rows_;
    PlacedCells placed_;
    std::vector<Point> starts_;
    std::vector<Point> goals_;
    int named_ = 0;
    bool is_ordered_ = true;
    bool has_flags_ = false;
    bool is_placeless_ = false;
};

}  // namespace

std::optional<Draft> read_cell_json(std::string_view text, std::string_view sides) {
    const std::string_view start = trim(text).substr(0, 1);
    const std::size_t list = text.find('[');
    if ((start != "{" && start != "[" && start != "/") || list == std::string_view::npos ||
        !contains(text.substr(list), "\":") || !contains(text.substr(list), '{'))
        return std::nullopt;
    if (text.size() > limits::cell_json_bytes)
        fail("JSON with an object for each cell may be up to {} MiB",
             limits::cell_json_bytes >> 20);
    if (!AnyJson::accept(text, true)) {
        if (std::ranges::count(text, '{') > 8)
            fail("this JSON is not valid; look for a comma too many, or a missing bracket");
        return std::nullopt;
    }
    // Deep values would overflow the stack when they are copied or printed.
    int depth = 0;
    for (const char letter : text) {
        depth += letter == '[' || letter == '{' ? 1 : letter == ']' || letter == '}' ? -1 : 0;
        if (depth > 32) fail("brackets are nested too deep for a maze");
    }
    const AnyJson root = AnyJson::parse(text, nullptr, true, true);
    const AnyJson* cells = list_of_cells(root);
    return cells != nullptr ? JsonCells(root, *cells).draft(bit_order_named(sides)) : std::nullopt;
}

}  // namespace ratrun
