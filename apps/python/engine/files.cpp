#include <sstream>

#include "draw/svg.hpp"
#include "engine/waiting.hpp"
#include "formats/file_format.hpp"
#include "formats/npy.hpp"
#include "maze/limits.hpp"
#include "maze/say.hpp"
#include "open/file_kind.hpp"
#include "open/graph_file.hpp"
#include "open/maze_file.hpp"
#include "open/open_maze.hpp"
#include "views/picture.hpp"

namespace ratrun::python {
namespace {

nb::tuple opened_as_tuple(const MazeSource& source, const ReadOptions& options, std::size_t size) {
    OpenedMaze opened = interruptibly(
        size, [&](const Control& control) { return open_source(source, options, control); });
    if (const auto left_out = opened.rules_left_out()) opened.notes.push_back(*left_out);
    return nb::make_tuple(opened.cells ? nb::cast(*opened.cells) : nb::cast(std::move(opened.maze)),
                          texts_of(opened.notes), name_is_code(opened.name) ? opened.name : "");
}

std::string written(const Maze& maze, const WriteOptions& options, std::vector<Message>& notes) {
    std::ostringstream out;
    if (options.format == "svg") return svg_of(picture_of({maze}, options.route, {"svg"}));
    if (options.format == "graph") {
        write_graph(out, cells_of(maze), {}, options.control);
    } else {
        notes = write_maze_file(out, maze, options);
    }
    return std::move(out).str();
}

std::string written(const CellMaze& maze, const WriteOptions& options,
                    std::vector<Message>& /*notes*/) {
    if (options.format == "svg")
        return svg_of(picture_of(std::make_shared<const CellMaze>(maze), options.route, {"svg"}));
    std::ostringstream out;
    write_graph(out, maze, options.route, options.control);
    return std::move(out).str();
}

std::vector<std::string> formats_for(const Maze& /*maze*/) {
    std::vector<std::string> names = text_format_names();
    names.insert(names.end(), {"json", "npy", "graph", "svg"});
    return names;
}

std::vector<std::string> formats_for(const CellMaze& /*maze*/) {
    return {"graph", "json", "svg"};
}

template <class AnyMaze>
nb::tuple write_any(const AnyMaze& maze, const std::string& path, const std::string& format,
                    const nb::bytes& points) {
    const std::span route(static_cast<const Point*>(points.data()), points.size() / sizeof(Point));
    WriteOptions options{format_to_write(path, formats_for(maze), format),
                         {{route.begin(), route.end()}}};
    std::vector<Message> notes;
    const std::string content = interruptibly(places_in(maze), [&](const Control& control) {
        options.control = control;
        return written(maze, options, notes);
    });
    return nb::make_tuple(nb::bytes(content.data(), content.size()), texts_of(notes));
}

}  // namespace

void bind_files(nb::module_& module) {
    module.attr("file_bytes") = limits::file_bytes;
    nb::class_<ReadOptions>(module, "ReadOptions")
        .def(
            "__init__",
            [](ReadOptions* self, std::optional<Point> from, std::optional<Point> to,
               std::string wall) { new (self) ReadOptions{from, to, std::move(wall), false}; },
            nb::arg().none(), nb::arg().none(), nb::arg());
    module.def("is_text", [](const nb::bytes& content) {
        const Encoding encoding = encoding_of({content.c_str(), content.size()});
        if (encoding > Encoding::bytes)
            throw nb::value_error(
                "this is a picture; pass an array of its walls to Maze, or use the ratrun command");
        return encoding == Encoding::text;
    });
    module.def("open_code", [](const std::string& code) {
        return opened_as_tuple(MazeSource::of_code(code), {}, unknown_size);
    });
    module.def("read",
               [](const std::string& name, const nb::bytes& content, const ReadOptions& options) {
                   return opened_as_tuple({name, std::string(content.c_str(), content.size())},
                                          options, content.size());
               });
    module.def("read_costs", [](const nb::bytes& content, const ReadOptions& options) {
        const std::string_view text(content.c_str(), content.size());
        CostReading read = interruptibly(text.size(), [&](const Control&) {
            return is_npy(text) ? read_costs(npy_as_text(text), options)
                                : read_costs(text, options);
        });
        return nb::make_tuple(std::move(read.reading.maze), texts_of(read.reading.notes),
                              std::move(read.costs));
    });
    module.def("write", write_any<Maze>).def("write", write_any<CellMaze>);
}

}  // namespace ratrun::python
