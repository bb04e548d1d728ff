#include "views/lab/homework.hpp"

#include <map>
#include <set>

#include "lab/commentary.hpp"
#include "maze/grid_bits.hpp"
#include "maze/limits.hpp"
#include "maze/random.hpp"
#include "search/goals.hpp"
#include "text/language.hpp"
#include "text/letters.hpp"
#include "views/lab/lab_picture.hpp"
#include "views/lab/notes.hpp"

namespace ratrun {
namespace {

constexpr double row_height = 17;
/// So that the table's length does not give the answer away.
constexpr std::size_t spare_rows = 3;

using Row = std::vector<std::string>;

std::string formula_of(const std::string& heuristic, bool is_factor) {
    if (heuristic == "euclidean") return "√(x² + y²)";
    if (heuristic == "chebyshev") return "max(x, y)";
    if (heuristic == "zero") return "0";
    const std::string sum = heuristic == "octile" ? "|x – y| + √2 × min(x, y)" : "x + y";
    return is_factor ? '(' + sum + ')' : sum;
}

std::string task_of(const Recording& recording) {
    const Algorithm& algorithm = recording.about();
    const SolveOptions options = recording.contender.options(nullptr);
    const Maze& maze = recording.before;
    std::vector<std::string> goals;
    goals.reserve(maze.goals.size());
    for (const Point goal : maze.goals) goals.push_back(spell(goal));
    std::vector<std::string> parts{
        phrase("Search from the dot at {} to the star at {}; places are x,y.", maze.start,
               joined(goals, " / ")),
        phrase(
            "Write each tile into the table as you take it from the open list, the start first."),
        phrase("Take the one with the lowest {}.", algorithm.priority_letter())};
    const std::string ties = recording.contender.tie_break();
    parts.push_back(ties == "nearest"
                        ? phrase("In a tie take the lowest H, and then the one opened last.")
                    : ties == "newest" ? phrase("In a tie take the one opened last.")
                                       : phrase("In a tie take the one opened first."));
    parts.push_back(
        options.moves == 8
            ? phrase(
                  "Open neighbours in the order right, down, left, up, down-right, down-left, up-left, up-right. A diagonal is √2 long, and may not cut a corner.")
            : phrase("Open neighbours in the order right, down, left, up."));
    parts.push_back(
        algorithm.weighs_ground
            ? phrase(
                  "A cheaper way to an open tile opens it anew. A tile that was taken is never opened again.")
            : phrase("No tile is opened twice."));
    if (!recording.terrain.is_flat())
        parts.push_back(
            algorithm.weighs_ground
                ? phrase("A move costs its length times the number on the tile entered, or 1.")
                : phrase("This search ignores the costs: G counts steps."));
    const std::string usual = options.moves == 8 ? "octile" : "manhattan";
    const std::string heuristic = options.heuristic.empty() ? usual : options.heuristic;
    if (algorithm.has_h())
        parts.push_back(phrase("H = {}, where the nearest star is x across and y down.",
                               (options.weight != 1 ? spell(options.weight) + " × " : "") +
                                   formula_of(heuristic, options.weight != 1)));
    if (options.moves == 8 ||
        (algorithm.has_h() && (heuristic == "octile" || heuristic == "euclidean")))
        parts.push_back(phrase("Compare exact values, and write them to two decimals."));
    return joined(parts, " ");
}

std::vector<Row> expansions_in(Timeline& timeline) {
    const Algorithm& algorithm = timeline.recording().about();
    const auto row = [&](Row cells) {
        if (!algorithm.has_f()) cells.erase(cells.begin() + 4);
        if (!algorithm.has_h()) cells.erase(cells.begin() + 3);
        return cells;
    };
    std::vector<Row> rows{row({"", phrase("Tile"), "G", "H", "F", phrase("Parent")})};
    for (std::size_t step = 1; step <= timeline.length(); ++step) {
        timeline.seek(step);
        if (timeline.current()->kind != EventKind::take) continue;
        const Event& event = *timeline.arrival(timeline.current()->at);
        rows.push_back(row({spell(rows.size()), spell(event.at), figure(event.exact_g),
                            figure(event.exact_h), figure(event.exact_g + event.exact_h),
                            event.from == event.at ? "–" : spell(event.from)}));
    }
    return rows;
}

class Homework {
public:
    Homework(Timeline timeline, const Paper& paper, std::string name = {})
        : name_(std::move(name)),
          timeline_(std::move(timeline)),
          paper_(paper),
          rows_(expansions_in(timeline_)) {}

    /// Of the questions, and as many again of the answers.
    [[nodiscard]] int pages() const {
        int count = 1;
        while (first_row(count) < rows_.size() + spare_rows) ++count;
        return count;
    }

    void draw(Canvas& canvas, int page) const {
        const LanguagePin pin(language_);
        const bool is_answers = page >= pages();
        const Rect heading = paper_.heading(0);
        write_within(canvas, heading.adjusted(0, 0, -heading.width * 0.41, 0),
                     phrase("Search by hand: {}", title_of(timeline_.recording())),
                     {18, black, Align::left});
        write_within(canvas, heading.adjusted(heading.width * 0.6, 0, 0, 0),
                     !name_.empty() ? printable(name_)
                     : is_answers   ? phrase("Answers")
                                    : phrase("Name") + " ______________________",
                     {is_answers ? 16.0 : 11.0, black, Align::right});
        if (page % pages() == 0) draw_task(canvas, is_answers);
        const Rect area = table_area(page % pages());
        for (const int side : {0, 1})
            draw_table(
                canvas,
                {area.x + side * (area.width + 14) / 2, area.y, (area.width - 14) / 2, area.height},
                first_row(page % pages()) + side * rows_in(area), is_answers);
    }

    /// For the teacher: the tiles in the order they are taken, with their priority, and the
    /// outcome.
    void draw_key(Canvas& canvas, const Rect& area) const {
        const LanguagePin pin(language_);
        const Recording& recording = timeline_.recording();
        const Vec grid = bounds(recording.before.grid).size();
        const double tile = std::min(150 / grid.x, (area.height - 10) / grid.y);
        draw_lab(canvas, Rect::at(area.corner(), grid * tile + Vec{2, 2}),
                 {.maze = &recording.before,
                  .timeline = &timeline_,
                  .terrain = &recording.terrain,
                  .on_paper = true},
                 {area.corner() + Vec{1, 1}, tile, recording.before.lattice()});
        std::vector<std::string> taken;
        for (const Row& row : std::span(rows_).subspan(1))
            taken.push_back(row[1] + "(" + row.end()[-2] + ")");
        const Rect words = area.adjusted(162, 0, 0, 0);
        write_within(canvas, {words.x, words.y, words.width, 16}, printable(name_),
                     {12, black, Align::left});
        write_paragraph(
            canvas, {words.x, words.y + 18}, words.width,
            translated(verdict(timeline_)) + ' ' +
                phrase("Taken, each with its {}: {}", rows_[0].end()[-2], joined(taken, "  ")),
            {9});
    }

private:
    [[nodiscard]] Rect body() const {
        const Rect content = paper_.content(0);
        return content.adjusted(0, paper_.heading(0).bottom() - content.y + 6, 0, 0);
    }
    [[nodiscard]] Rect table_area(int page) const {
        return body().adjusted(0, page == 0 ? 400 : 0, 0, 0);
    }
    static std::size_t rows_in(const Rect& area) {
        return static_cast<std::size_t>(area.height / row_height) - 1;
    }
    [[nodiscard]] std::size_t first_row(int page) const {
        return page == 0 ? 1
                         : 1 + 2 * (rows_in(table_area(0)) + (page - 1) * rows_in(table_area(1)));
    }

    void draw_task(Canvas& canvas, bool is_answers) const {
        const Recording& recording = timeline_.recording();
        const Rect area = body();
        const double below =
            write_paragraph(canvas, area.corner(), area.width, task_of(recording), {10});
        const Rect room{area.x, below + 4, area.width, table_area(0).y - below - 34};
        // Drawn larger and shrunk, since the Lab shows numbers only on tiles that a screen could.
        constexpr double tile = 44;
        const Vec whole = bounds(recording.before.grid).size() * tile + Vec{56, 24};
        const Rect frame = Rect::around(room.centre(), whole.fitted(room.size()));
        {
            const CanvasScope scope(
                canvas, Transform::shift(frame.corner()) * Transform::scale(frame.width / whole.x));
            draw_lab(canvas, Rect::at({}, whole),
                     {.maze = &recording.before,
                      .timeline = is_answers ? &timeline_ : nullptr,
                      .terrain = &recording.terrain,
                      .on_paper = true},
                     {{28, 20}, tile, recording.before.lattice()});
        }
        write_within(canvas, {area.x, room.bottom() + 4, area.width, 20},
                     is_answers ? translated(verdict(timeline_))
                                : phrase("Draw the route. What does it cost?") + " __________",
                     {11, black, Align::left});
    }

    void draw_table(Canvas& canvas, const Rect& area, std::size_t first, bool is_answers) const {
        const std::size_t end =
            std::min(first + rows_in(area), rows_.size() + (is_answers ? 0 : spare_rows));
        if (first >= end) return;
        const double width = (area.width - 24) / static_cast<double>(rows_[0].size() - 1);
        for (std::size_t line = 0; line <= end - first; ++line) {
            const std::size_t number = line == 0 ? 0 : first + line - 1;
            Rect cell{area.x, area.y + static_cast<double>(line) * row_height, 24, row_height};
            for (std::size_t column = 0; column < rows_[0].size(); ++column) {
                draw_shape(canvas, Path::box(cell), line == 0 ? rgb(0xE8E8E8) : white,
                           {rgb(0x555555), 0.5});
                if (line == 0 || is_answers || column == 0)
                    write_within(canvas, cell,
                                 line > 0 && column == 0 ? spell(number) : rows_[number][column],
                                 {9});
                cell = {cell.right(), cell.y, width, row_height};
            }
        }
    }

    std::string name_;
    Timeline timeline_;
    Paper paper_;
    std::vector<Row> rows_;
    std::string language_ = current_language();
};

/// Different grids with a detour, until so many of them take the same work.
std::vector<Timeline> grids_of_equal_work(std::size_t count, const Contender& contender, Point size,
                                          bool has_costs, std::uint64_t seed) {
    Random random(seed);
    std::map<std::size_t, std::vector<Timeline>> by_work;
    std::set<std::uint64_t> seen;
    for (std::size_t tries = 0; tries < 2000 + 200 * count; ++tries) {
        const Maze maze = generate(with_chosen_ends({.width = size.x,
                                                     .height = size.y,
                                                     .seed = random.next(),
                                                     .algorithm = "scatter",
                                                     .ends = "random"}));
        const auto straight = static_cast<std::size_t>(manhattan(maze.start, maze.goals[0]));
        if (straight < 3 || solve(maze).value().steps() == straight ||
            !seen.insert(fingerprint(maze)).second)
            continue;
        Terrain terrain;
        GridBits::for_each(maze.grid, [&](Point tile) {
            if (has_costs && random.below(4) == 0)
                terrain.paint(maze.grid, tile, 2 + static_cast<int>(random.below(3)));
        });
        Timeline timeline(record(
            {.maze = maze, .contender = contender, .terrain = terrain.fitted_to(maze)}, SIZE_MAX));
        timeline.seek(timeline.length());
        const std::size_t work = timeline.expanded();
        if (3 * work < area(maze.grid) || work > limits::homework_rows) continue;
        by_work[work].push_back(std::move(timeline));
        if (by_work[work].size() == count) return std::move(by_work[work]);
    }
    fail("{} different grids of equal work were not found at this size; try another", count);
}

}  // namespace

Document class_homework(const std::vector<std::string>& names, const Contender& contender,
                        Point size, bool has_costs, std::uint64_t seed, const Paper& paper) {
    constexpr int keys_a_page = 5;
    if (contender.about().usual_ties.empty())
        fail("homework is for A*, Dijkstra, breadth-first and greedy search");
    if (std::max(size.x, size.y) > limits::homework_side)
        fail("homework may have up to {0}x{0} tiles", limits::homework_side);
    const auto sheets = std::make_shared<std::vector<Homework>>();
    for (Timeline& timeline : grids_of_equal_work(names.size(), contender, size, has_costs, seed)) {
        const auto name = names.begin() + std::ssize(*sheets);
        const bool has_namesake = std::ranges::count(names, *name) > 1;
        sheets->emplace_back(
            std::move(timeline), paper,
            has_namesake ? *name + " (" + spell(1 + std::count(names.begin(), name, *name)) + ")"
                         : *name);
    }
    const int count = static_cast<int>(names.size());
    const int each = sheets->front().pages();
    const auto draw = [=, heading = phrase("Answers")](Canvas& canvas, int page) {
        if (page < count * each) return sheets->at(page / each).draw(canvas, page % each);
        write_within(canvas, paper.heading(0), heading, {18, black, Align::left});
        const Rect body =
            paper.content(0).adjusted(0, paper.heading(0).bottom() - paper.content(0).y + 6, 0, 0);
        const double height = body.height / keys_a_page;
        for (int place = 0, number = (page - count * each) * keys_a_page;
             place < keys_a_page && number < count; ++place, ++number)
            sheets->at(number).draw_key(canvas,
                                        {body.x, body.y + place * height, body.width, height});
    };
    return {paper.size, draw, phrase("Search by hand: {}", translated(contender.about().title)),
            count * each + (count + keys_a_page - 1) / keys_a_page};
}

Document homework_of(const Timeline& timeline, const Paper& paper) {
    const Recording& recording = timeline.recording();
    if (recording.about().usual_ties.empty())
        fail("homework is for A*, Dijkstra, breadth-first and greedy search");
    if (recording.contender.walker != Walker{}) fail("homework is for a plain walker of one tile");
    const Grid& grid = recording.before.grid;
    const auto taken = std::ranges::count(recording.events, EventKind::take, &Event::kind);
    if (std::max(grid.width(), grid.height()) > limits::homework_side ||
        taken > limits::homework_rows)
        fail("homework may have up to {0}x{0} tiles and {1} expansions; draw a smaller maze",
             limits::homework_side, limits::homework_rows);
    // With more, the search guesses by the box round them all.
    if (SeveralGoals(recording.before.goals).are_many())
        fail("this maze has too many goals for homework");
    const auto homework = std::make_shared<const Homework>(timeline, paper);
    return {paper.size, [homework](Canvas& canvas, int page) { homework->draw(canvas, page); },
            phrase("Search by hand: {}", title_of(recording)), 2 * homework->pages()};
}

}  // namespace ratrun
