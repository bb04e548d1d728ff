#include "book/puzzle_layout.hpp"

#include <algorithm>

#include "book/press.hpp"
#include "text/language.hpp"

namespace ratrun {
namespace {

class EndPlacer {
public:
    explicit EndPlacer(const Puzzle& puzzle) : maze_(*puzzle.cells), inlay_(puzzle.inlay) {
        if (inlay_) map_.emplace(inlay_->shape);
        drawn = inlay_ ? inlay_->to_cells()(map_->box().grown(1)).grown(0.2)
                       : bounds(maze_).grown(puzzle.cut_out_rows > 0 ? cut_out_margin : 0.1);
    }

    [[nodiscard]] std::optional<Gate> gate_at(Point cell) const {
        const Vec towards{0, centre(maze_.grid(), cell).y > bounds(maze_).centre().y ? 1.0 : -1.0};
        if (inlay_) return gate_through(*map_, *inlay_, maze_, cell, towards);
        const std::optional<int> side = way_out(maze_, cell, towards);
        return side ? std::optional(Gate{cell, *side}) : std::nullopt;
    }

    /// Lengths are in cells; `width` is the frame's.
    [[nodiscard]] PuzzleLayout::End end_at(Point cell, const std::optional<Gate>& gate,
                                           double arrow, double size, double width) const {
        const Vec middle = centre(maze_.grid(), cell);
        if (!gate) return {gate, middle, {}, Rect::around(middle, {0.85, 0.85})};
        const Vec out = outwards(maze_.grid(), cell, gate->side);
        const Vec door = door_of(maze_.grid(), cell, gate->side) + out * gate->reach;
        if (size == 0) return {gate, door, out * arrow, Rect::at(door, {})};
        Vec aside = Vec{-out.y, out.x} * (0.56 * size + 0.3 * arrow);
        if ((door + aside - drawn.centre()).length() > (door - aside - drawn.centre()).length())
            aside = -aside;
        // Beside the arrow, on whichever side it is first clear of the maze and within the frame.
        for (int step = 0;; ++step) {
            for (const Vec side : {aside, -aside}) {
                const Rect figure =
                    Rect::around(door + out * (0.5 + 0.04 * step) * size + side, {size, size});
                const bool sticks_out =
                    std::abs(figure.centre().x - drawn.centre().x) + size / 2 > width / 2;
                if ((!sticks_out || std::abs(out.y) < 0.5 || step > 40) && !covers(figure))
                    return {gate, door, out * arrow, figure};
            }
        }
    }

    Rect drawn;

private:
    [[nodiscard]] bool covers(const Rect& figure) const {
        constexpr int probes = 12;
        const Rect area = figure.grown(0.1 * figure.width);
        for (int i = 0; i < probes * probes; ++i) {
            const Vec place =
                area.corner() + vec({i % probes, i / probes}) * area.width / (probes - 1);
            if (inlay_ ? map_->at(inlay_->in_art(place)) != ShapeMap::Kind::paper
                       : maze_.has(cell_at(maze_.grid(), place).value_or(Point{-1, -1})))
                return true;
        }
        return false;
    }

    const CellMaze& maze_;
    std::optional<Inlay> inlay_;
    std::optional<ShapeMap> map_;
};

std::vector<BoardLayout::Rule> key_to(const Puzzle& puzzle) {
    const Level& level = puzzle.level;
    std::vector<BoardLayout::Rule> rules;
    if (level.has_moving_cats())
        rules.push_back({"mouse", phrase("Step or wait; then the cats move.")});
    for (const Piece* piece : pieces_in(level))
        rules.push_back(
            {piece->sprite,
             piece->has(Piece::is_wall)
                 ? phrase("A sleeping cat only blocks the way.")
                 : translated(piece->rule.pattern.empty() ? piece->title : piece->rule)});
    if (level.gather_all && level.maze.goals.size() > 1)
        rules.push_back({"cheese", phrase("Collect them all. The order is up to you.")});
    rules.push_back({nullptr, phrase("Fewest steps: {}", puzzle.route.steps())});
    return rules;
}

}  // namespace

PuzzleLayout::PuzzleLayout(const Puzzle& puzzle, const Rect& frame, EndSizes sizes) {
    const EndPlacer placer(puzzle);
    const std::array cells{puzzle.cells->start, puzzle.cells->goal};
    const std::array gates{placer.gate_at(cells[0]), placer.gate_at(cells[1])};
    // The figures have a size on the page, and the room that they take changes the scale.
    cell =
        Transform::fitting(placer.drawn, frame.adjusted(0, sizes.band(), 0, -sizes.band())).right.x;
    for (int round = 0; round < 2; ++round) {
        box = placer.drawn;
        for (const int i : {0, 1}) {
            const End& end = ends.at(i) =
                placer.end_at(cells.at(i), gates.at(i), sizes.arrow / cell, sizes.figure / cell,
                              frame.width / cell);
            box = box | end.figure | Rect::at(end.door + end.out * 1.1, {});
        }
        cell = Transform::fitting(box, frame).right.x;
    }
}

BoardLayout::BoardLayout(const Puzzle& puzzle, const Rect& frame, bool is_answer)
    : type(std::clamp(std::min(frame.width, frame.height) / (is_answer ? 16 : 30), least_type,
                      is_answer ? 26.0 : 14.0)) {
    if (puzzle.level.is_puzzle() && !is_answer) rules = key_to(puzzle);
    const Vec tiles = bounds(puzzle.level.maze.grid).size();
    const auto steps = static_cast<double>(puzzle.route.steps());
    if (is_answer)
        type =
            std::max(4.0, std::min(type, std::sqrt(frame.width * frame.height / 4 / (steps + 1))));
    const auto key_height = [&](double width) {
        if (!puzzle.level.is_puzzle()) return 0.0;
        if (is_answer) return type * (0.6 + std::ceil(steps / std::floor(width / type)));
        double height = 0.6 * type;
        // No font is at hand here, and a byte is seldom wider than this.
        for (const Rule& rule : rules)
            height += type * std::max(2.2, 0.5 + 1.35 * std::ceil(0.58 * type * rule.words.size() /
                                                                  (width - 2.6 * type)));
        return height;
    };
    const Rect room = frame.grown(-2);
    const double side = 0.36 * room.width;
    const Vec above = tiles.fitted(
        {room.width, std::max(0.2 * room.height, room.height - key_height(room.width))});
    const Vec beside = tiles.fitted({room.width - side - type, room.height});
    if (beside.x > above.x && key_height(side) <= room.height) {
        board = Rect::at({room.x, room.centre().y - beside.y / 2}, beside);
        key = {board.right() + type, room.centre().y - key_height(side) / 2, side,
               key_height(side)};
    } else {
        const double height = key_height(room.width);
        board = Rect::around(room.centre() - Vec{0, height / 2}, above);
        key = {room.x, board.bottom() + 0.6 * type, room.width, height};
    }
    tile = board.width / tiles.x;
}

}  // namespace ratrun
