#include "datasets/dataset.hpp"

#include <algorithm>
#include <ostream>

#include "cli/commands.hpp"
#include "cli/npz_file.hpp"
#include "formats/file_format.hpp"
#include "maze/say.hpp"
#include "maze/system.hpp"
#include "maze/words.hpp"
#include "open/json_file.hpp"

namespace ratrun::cli {
namespace {

/// Makes a data set a few megabytes at a time.
struct Batches {
    Dataset& dataset;
    std::size_t threads;
    Control control;
    std::size_t rows = std::max(system::cores(), (std::size_t{2} << 20) / (dataset.area() + 200));

    /// `write` gets the number of rows that `keep` has just seen. Stops if the stream fails.
    void run(const std::ostream& out, const Dataset::Visitor& keep, const auto& write) const {
        for (std::size_t first = 0; first < dataset.count() && out; first += rows) {
            const std::size_t count = std::min(rows, dataset.count() - first);
            dataset.make_next(count, threads, control.stop, keep);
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
    std::vector<std::size_t> shape = batches.dataset.shape();
    shape.insert(shape.begin(), count);
    NpzWriter file(out, {{"walls", "b1", shape},
                         {"solutions", "b1", {count, shape[1], shape[2]}},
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

int write_dataset(Dataset& dataset, std::size_t threads, const OutputFlags& flags) {
    const Destination output = flags.destination();
    const bool as_arrays = format_to_write(output.path, std::vector<std::string>{"jsonl", "npz"},
                                           flags.format) == "npz";
    if (as_arrays && !output.is_file())
        fail("an .npz cannot be streamed; write it to a file with -o");
    LongJob job(say("Generating"));
    output.write([&](std::ostream& out) {
        (as_arrays ? write_as_arrays : write_as_lines)(out, {dataset, threads, job.control()});
    });
    return exit_done;
}

}  // namespace ratrun::cli
