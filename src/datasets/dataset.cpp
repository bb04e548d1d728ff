#include "datasets/dataset.hpp"

#include <algorithm>
#include <atomic>

#include "generate/generators.hpp"
#include "maze/geometry.hpp"
#include "maze/grid_bits.hpp"
#include "maze/limits.hpp"
#include "maze/random.hpp"
#include "maze/say.hpp"
#include "maze/system.hpp"
#include "search/solvers.hpp"

namespace ratrun {
namespace {

/// Of 53 bits, so that it survives any reader of JSON.
std::uint64_t seed_of_sample(std::uint64_t seed, std::uint64_t number) {
    return scramble(scramble(seed) + (number + 1) * 0x9E3779B97F4A7C15) >> 11;
}

/// Breadth-first search over the cells or, with a `stride` of 1, the tiles. The solvers may change
/// which of several shortest routes they give, and a data set must not.
template <int stride>
Route lasting_route(const Maze& maze) {
    constexpr std::array<Point, 4> ways{{{1, 0}, {0, 1}, {-1, 0}, {0, -1}}};
    constexpr std::uint8_t unseen = 4;
    const std::size_t width = maze.grid.width() / stride;
    std::vector<std::uint8_t> arrivals(width * (maze.grid.height() / stride), unseen);
    const auto arrival = [&](Point tile) -> std::uint8_t& {
        return arrivals[(tile.y >> (stride - 1)) * width + (tile.x >> (stride - 1))];
    };
    std::vector<Point> queue;
    queue.reserve(arrivals.size());
    queue.push_back(maze.goals[0]);
    arrival(maze.goals[0]) = 0;
    for (std::size_t next = 0; arrival(maze.start) == unseen; ++next) {
        const Point here = queue[next];
        for (unsigned open = GridBits::ways_out(maze.grid, here); open != 0; open &= open - 1) {
            const int way = std::countr_zero(open);
            const Point there = here + Point{stride * ways[way].x, stride * ways[way].y};
            if (arrival(there) != unseen) continue;
            arrival(there) = way;
            queue.push_back(there);
        }
    }
    queue.assign(1, maze.start);
    while (queue.back() != maze.goals[0]) {
        const Point way = ways[arrival(queue.back())];
        for (int tiles = 0; tiles < stride; ++tiles) queue.push_back(queue.back() - way);
    }
    return {std::move(queue)};
}

}  // namespace

Dataset::Dataset(GenerateOptions options, std::uint64_t skip, std::uint64_t count, Sieve sieve)
    : options_(std::move(options)), next_(skip), count_(count), sieve_(std::move(sieve)) {
    check_options(with_chosen_ends(options_));
    if (std::max(options_.width, options_.height) > limits::dataset_side)
        fail("the mazes of a data set may be up to {0}x{0} cells", limits::dataset_side);
    if (count > limits::dataset_mazes || skip > limits::dataset_skip)
        fail("a data set may hold up to {} mazes, and skip up to {}", limits::dataset_mazes,
             limits::dataset_skip);
    sieve_.check_enough(options_, skip + count);
    for (const std::size_t side : shape()) area_ *= side;
}

std::vector<std::size_t> Dataset::shape() const {
    const CellGrid grid = grid_of(options_);
    const std::size_t rows = grid.height;
    const std::size_t columns = grid.row_length(grid.height - 1);
    if (is_ground(options_)) return {rows, columns};
    if (is_square(options_)) return {2 * rows + 1, 2 * columns + 1};
    return {rows, columns, static_cast<std::size_t>(grid.sides({}))};
}

Sample Dataset::sample(std::uint64_t number, const std::stop_token& stop) const {
    Sample made{number, options_};
    made.recipe.seed = seed_of_sample(options_.seed, number);
    made.recipe = with_chosen_ends(std::move(made.recipe));
    // Copying a token is a write that all threads share, and small mazes are over at once.
    if (area() > 100'000) made.recipe.control.stop = stop;
    made.maze = generate_any(made.recipe);
    return made;
}

void Dataset::sift(std::size_t rows, std::size_t threads, const std::stop_token& stop) {
    std::vector<std::uint64_t> hashes(std::max(system::cores(), 2'000'000 / (area() + 200)));
    while (chosen_.size() < rows) {
        share_out(hashes.size(), threads, stop, [&](std::size_t i) {
            hashes[i] = Sieve::hash_of(sample(tried_ + i, stop).maze);
        });
        for (const std::uint64_t hash : hashes) {
            if (kept_ < end_ && sieve_.keeps(hash)) {
                if (kept_ >= next_) chosen_.push_back(tried_);
                ++kept_;
            }
            ++tried_;
        }
    }
}

void Dataset::make_next(std::size_t rows, std::size_t threads, const std::stop_token& stop,
                        const Visitor& visit) {
    const bool is_plain = sieve_.keeps_all();
    if (!is_plain) sift(rows, threads, stop);
    share_out(rows, threads, stop, [&](std::size_t row) {
        Sample made = sample(is_plain ? next_ + row : chosen_[row], stop);
        made.number = next_ + row;
        made.route = made.maze.cells       ? cell_bfs(*made.maze.cells, {}).value()
                     : is_ground(options_) ? lasting_route<1>(made.maze)
                                           : lasting_route<2>(made.maze);
        visit(row, made);
    });
    if (!is_plain)
        chosen_.erase(chosen_.begin(), chosen_.begin() + static_cast<std::ptrdiff_t>(rows));
    next_ += rows;
}

void Dataset::share_out(std::size_t rows, std::size_t threads, const std::stop_token& stop,
                        const std::function<void(std::size_t row)>& work) const {
    const std::size_t share = std::max<std::size_t>(1, 30'000 / area());
    const std::size_t workers = std::min(threads > 0 ? threads : SIZE_MAX, system::cores());
    std::atomic<std::size_t> taken = 0;
    system::run_in_parallel(std::min(workers, rows / share + 1), [&](std::size_t /*worker*/) {
        for (std::size_t from = 0; (from = taken.fetch_add(share)) < rows;) {
            if (stop.stop_requested()) throw Stopped();
            for (std::size_t row = from; row < std::min(rows, from + share); ++row) work(row);
        }
    });
}

void SampleArrays::put(std::size_t row, const Sample& sample) const {
    const Grid& grid = sample.maze.grid;
    if (const SharedCells& cells = sample.maze.cells) {
        const int sides = cells->grid().sides({});
        std::uint8_t* first = walls + row * area(grid) * sides;
        std::fill_n(first, area(grid) * sides, 1);
        cells->grid().for_each([&](Point cell) {
            for (int side = 0; side < sides; ++side)
                first[index_of(grid, cell) * sides + side] = cells->is_open(cell, side) ? 0 : 1;
        });
    } else {
        write_wall_bytes(grid, walls + row * area(grid));
    }
    std::uint8_t* solution = solutions + row * area(grid);
    std::fill_n(solution, area(grid), 0);
    for (const Point tile : sample.route.points) solution[index_of(grid, tile)] = 1;
    for (const auto& [places, place] :
         {std::pair{starts, sample.maze.start}, std::pair{goals, sample.maze.goals[0]}}) {
        places[2 * row] = place.x;
        places[2 * row + 1] = place.y;
    }
    steps[row] = static_cast<std::int32_t>(sample.route.steps());
    seeds[row] = static_cast<std::int64_t>(sample.recipe.seed);
}

}  // namespace ratrun
