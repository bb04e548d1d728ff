#include "engine/binding.hpp"

namespace ratrun::python {

std::vector<std::string> texts_of(const std::vector<Message>& notes) {
    std::vector<std::string> texts;
    texts.reserve(notes.size());
    for (const Message& note : notes) texts.push_back(note.text());
    return texts;
}

}  // namespace ratrun::python

// NOLINTNEXTLINE(performance-unnecessary-value-param): the macro declares it
NB_MODULE(_engine, module) {
    using namespace ratrun;
    using namespace ratrun::python;
    // Mazes that a notebook still holds when it ends are no leak.
    nb::set_leak_warnings(false);
    const nb::exception<Error> error(module, "Error", PyExc_ValueError);
    const nb::exception<GaveUp> gave_up(module, "GaveUp", error);
    module.attr("version") = RATRUN_VERSION;
    module.attr("generators") = generator_names();
    module.attr("solvers") = solver_names();
    module.attr("heuristics") = heuristic_names();
    module.attr("grids") = grid_names();
    bind_mazes(module);
    bind_making(module);
    bind_searches(module);
    bind_measures(module);
    bind_streams(module);
    bind_files(module);
}
