#include "datasets/dataset.hpp"

#include <algorithm>
#include <ostream>

#include "cli/console.hpp"
#include "cli/input.hpp"
#include "cli/npz_file.hpp"
#include "cli/output.hpp"
#include "formats/file_format.hpp"
#include "maze/say.hpp"
#include "maze/system.hpp"
#include "maze/words.hpp"
#include "open/json_file.hpp"

namespace ratrun::cli {
namespace {

/// Makes a data set a few megabytes at a time.
struct Batches {
    const Dataset& dataset;
    std::size_t threads;
    Control control;
    std::size_t rows = std::max(system::cores(), (std::size_t{2} << 20) / (dataset.area() + 200));

    /// `write` gets the number of rows that `keep` has just seen. Stops if the stream fails.
    void run(const std::ostream& out, const Dataset::Visitor& keep, const auto& write) const {
        for (std::size_t first = 0; first < dataset.count() && out; first += rows) {
            const std::size_t count = std::min(rows, dataset.count() - first);
            dataset.make(first, count, threads, control.stop, keep);
            write(count);
            if (control.progress)
                control.progress(static_cast<double>(first + count) /
                                 static_cast<double>(dataset.count()));
        }
    }
};

void write_as_lines(std::ostream& out, const Batches& batches) {
    std::vector<std::string> lines(batches.rows);
    batches.run(
        out, [&](std::size_t row, const Sample& sample) { lines[row] = json_line(sample); },
        [&](std::size_t count) {
            for (std::size_t row = 0; row < count; ++row) out << lines[row];
        });
}

void write_as_arrays(std::ostream& out, const Batches& batches) {
    const std::size_t count = batches.dataset.count();
    const std::vector<std::size_t> tiles{count, static_cast<std::size_t>(batches.dataset.tiles().y),
                                         static_cast<std::size_t>(batches.dataset.tiles().x)};
    NpzWriter file(out, {{"walls", "b1", tiles},
                         {"solutions", "b1", tiles},
                         {"starts", "i4", {count, 2}},
                         {"goals", "i4", {count, 2}},
                         {"steps", "i4", {count}},
                         {"seeds", "i8", {count}}});
    std::vector<std::uint8_t> walls(batches.rows * batches.dataset.area());
    std::vector<std::uint8_t> solutions(walls.size());
    std::vector<std::int32_t> starts(2 * batches.rows);
    std::vector<std::int32_t> goals(2 * batches.rows);
    std::vector<std::int32_t> steps(batches.rows);
    std::vector<std::int64_t> seeds(batches.rows);
    const SampleArrays arrays{walls.data(), solutions.data(), starts.data(),
                              goals.data(), steps.data(),     seeds.data()};
    batches.run(
        out, [&](std::size_t row, const Sample& sample) { arrays.put(row, sample); },
        [&](std::size_t rows) {
            std::size_t array = 0;
            for (const void* data :
                 std::initializer_list<const void*>{arrays.walls, arrays.solutions, arrays.starts,
                                                    arrays.goals, arrays.steps, arrays.seeds})
                file.append_rows(array++, data, rows);
        });
    file.finish();
}

}  // namespace

int run_dataset(const Arguments& arguments, const GenerateOptions& recipe) {
    if (arguments.puzzle || arguments.difficulty || arguments.trace || !arguments.shape.empty() ||
        !arguments.mask.empty() || !arguments.mask_text.empty() || !arguments.title.empty())
        fail(
            "a data set holds plain mazes, so --count takes no puzzle, difficulty, shape, title or trace");
    const std::optional<std::uint64_t> skip =
        parse_number<std::uint64_t>(arguments.skip.value_or("0"));
    if (!skip) fail("--skip takes a whole number from 0 up, not '{}'", excerpt(*arguments.skip));
    if (*skip > 0 && !arguments.seed)
        fail("--skip continues a data set, so it needs that one's --seed");
    const Dataset dataset(recipe, *skip, positive_number("--count", *arguments.count));
    const std::size_t threads =
        arguments.threads ? positive_number("--threads", *arguments.threads) : 0;
    const std::string format = format_to_write(
        arguments.output, std::vector<std::string>{"jsonl", "npz"}, arguments.format);
    if (format == "npz" && (arguments.output.empty() || arguments.output == "-"))
        fail("an .npz cannot be streamed; write it to a file with -o");
    if (!arguments.seed) note(say("seed {}", recipe.seed));
    LongJob job(say("Generating"));
    write_output(arguments, [&](std::ostream& out) {
        (format == "npz" ? write_as_arrays : write_as_lines)(out,
                                                             {dataset, threads, job.control()});
    });
    return exit_done;
}

}  // namespace ratrun::cli
