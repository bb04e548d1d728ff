#include <map>

#include "engine/binding.hpp"

namespace ratrun::python {

std::string text_with_arguments(const Message& message, const char* joint) {
    const std::map<std::string, std::string> unfilled{{"wall", "wall=SYMBOL"},
                                                      {"start", "start=(x, y)"},
                                                      {"goal", "goal=(x, y)"},
                                                      {"ends", "start=(x, y), goal=(x, y)"},
                                                      {"costs", "read_costs or load_costs"}};
    std::string text = message.text();
    for (const auto& [option, value] : message.choices) {
        if (value.empty() && !unfilled.contains(option)) continue;
        text.append(std::exchange(joint, " or "))
            .append(value.empty() ? unfilled.at(option)
                                  : std::string(option).append("='").append(value).append("'"));
    }
    return text;
}

std::vector<std::string> texts_of(const std::vector<Message>& notes) {
    std::vector<std::string> texts;
    texts.reserve(notes.size());
    for (const Message& note : notes)
        texts.push_back(text_with_arguments(note, "; to change that, use "));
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
    nb::register_exception_translator(
        [](const std::exception_ptr& thrown, void* type) {
            try {
                std::rethrow_exception(thrown);
            } catch (const Error& failure) {
                if (failure.message().choices.empty()) throw;
                PyErr_SetString(static_cast<PyObject*>(type),
                                text_with_arguments(failure.message(), "; try ").c_str());
            }
        },
        error.ptr());
    module.attr("version") = RATRUN_VERSION;
    module.attr("generators") = generator_names();
    module.attr("grounds") = ground_names();
    module.attr("solvers") = solver_names();
    module.attr("heuristics") = heuristic_names();
    module.attr("grids") = grid_names();
    bind_mazes(module);
    bind_making(module);
    bind_searches(module);
    bind_measures(module);
    bind_streams(module);
    bind_files(module);
    bind_judging(module);
}
