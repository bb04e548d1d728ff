#include "flows/lab/drawings.hpp"

#include "formats/codes/packed.hpp"
#include "lab/lessons.hpp"
#include "maze/geometry.hpp"
#include "maze/say.hpp"
#include "open/open_maze.hpp"

namespace ratrun {

Drawings::Drawings(App& app)
    : sketch_(std::make_from_tuple<Sketch>(first_ground())), kept_(app, folders::drawings) {}

void Drawings::changed() {
    if (!kept_.is_on(sketch_.sheet())) keep();
    kept_.turn_to(sketch_.sheet());
    if (sketch_.is_drawing()) waiting_ = sketch_.specimen();
}

void Drawings::keep() {
    if (!waiting_) return;
    constexpr std::size_t most_previewed_tiles = 2500;
    const AnyMaze& maze = waiting_->maze;
    Fields fields;
    if (!maze.cells && area(maze.grid) <= most_previewed_tiles) fields["code"] = pack_maze(maze);
    kept_.keep(spell(maze.size().x) + " × " + spell(maze.size().y), fields,
               maze.cells ? code_or_text({}, maze, waiting_->terrain)
                          : terrain_text(maze, waiting_->terrain));
    waiting_.reset();
}

void Drawings::catch_up(const Act& shown) {
    keep();
    kept_.catch_up();
    if (kept_.is_on(sketch_.sheet())) return;
    kept_.load_attachment([this, shown](const std::string& text) {
        if (!text.empty()) {
            const OpenedMaze opened =
                open_source({kept_.record().title, text}, {.need_ends = false});
            sketch_.replace({opened.maze, {}, opened.terrain()}, true);
        }
        kept_.shown_on(sketch_.sheet());
        if (!text.empty()) shown();
    });
}

bool Drawings::link(LinkOptions& options) {
    keep();
    return kept_.link(options);
}

}  // namespace ratrun
