#include <sstream>

#include "draw/svg.hpp"
#include "engine/waiting.hpp"
#include "formats/file_format.hpp"
#include "maze/limits.hpp"
#include "maze/say.hpp"
#include "open/file_kind.hpp"
#include "open/maze_file.hpp"
#include "open/open_maze.hpp"
#include "views/picture.hpp"

namespace ratrun::python {
namespace {

nb::tuple opened_as_tuple(const MazeSource& source, const ReadOptions& options, std::size_t size) {
    OpenedMaze opened = interruptibly(
        size, [&](const Control& control) { return open_source(source, options, control); });
    if (const auto left_out = opened.rules_left_out()) opened.notes.push_back(*left_out);
    if (opened.costs && !source.has_costs)
        opened.notes.push_back(say("the costs in this file are left out").offering({{"costs"}}));
    return nb::make_tuple(std::move(opened.maze), texts_of(opened.notes),
                          name_is_code(opened.name) ? opened.name : "", std::move(opened.costs));
}

nb::tuple written(const AnyMaze& maze, const std::string& path, const std::string& format,
                  const nb::bytes& points) {
    const std::span route(static_cast<const Point*>(points.data()), points.size() / sizeof(Point));
    std::vector<std::string> formats =
        maze.cells ? std::vector<std::string>{"graph"} : text_format_names();
    formats.insert(formats.end(), {"json", "npy", "graph", "svg"});
    WriteOptions options{format_to_write(path, formats, format), {{route.begin(), route.end()}}};
    std::vector<Message> notes;
    const std::string content = interruptibly(area(maze.grid), [&](const Control& control) {
        if (options.format == "svg") return svg_of(picture_of({maze}, options.route, {"svg"}));
        std::ostringstream out;
        options.control = control;
        notes = write_maze_file(out, maze, options);
        return std::move(out).str();
    });
    return nb::make_tuple(nb::bytes(content.data(), content.size()), texts_of(notes));
}

nb::tuple solved_picture(const Table<std::uint32_t>& pixels, std::optional<Point> from,
                         std::optional<Point> to, const std::string& wall) {
    const Bitmap image =
        Bitmap::of_size(static_cast<int>(pixels.shape(1)), static_cast<int>(pixels.shape(0)));
    Box{0, 0, image.width, image.height}.for_each(
        [&](Point p) { image.at(p.x, p.y) = pixels(p.y, p.x); });
    const auto [reading, source] = interruptibly(unknown_size, [&](const Control& control) {
        return open_picture(image, {from, to, wall}, {.counts_pixels = true}, control);
    });
    return nb::make_tuple(bytes_of(source.tracing.value().route().points),
                          source.lattice ? std::optional<AnyMaze>(*source.lattice) : std::nullopt,
                          texts_of(reading.notes));
}

}  // namespace

void bind_files(nb::module_& module) {
    module.attr("file_bytes") = limits::file_bytes;
    module.def("is_text", [](const nb::bytes& content) {
        const Encoding encoding = encoding_of({content.c_str(), content.size()});
        if (encoding > Encoding::bytes)
            throw nb::value_error(
                "this is a picture; pass an array of its pixels to solve_picture");
        return encoding == Encoding::text;
    });
    module.def("open_code", [](const std::string& code) {
        return opened_as_tuple(MazeSource::of_code(code), {}, unknown_size);
    });
    module.def(
        "read",
        [](const std::string& name, const nb::bytes& content, std::optional<Point> from,
           std::optional<Point> to, const std::string& wall, bool has_costs,
           const std::string& grid) {
            return opened_as_tuple({.name = name,
                                    .content = std::string(content.c_str(), content.size()),
                                    .has_costs = has_costs,
                                    .grid = grid_named(grid)},
                                   {from, to, wall, grid != "square"}, content.size());
        },
        nb::arg(), nb::arg(), nb::arg().none(), nb::arg().none(), nb::arg(), nb::arg(), nb::arg());
    module.def("check_picture_size", check_picture_size);
    module.def("solve_picture", solved_picture, nb::arg(), nb::arg().none(), nb::arg().none(),
               nb::arg());
    module.def("write", written);
}

}  // namespace ratrun::python
