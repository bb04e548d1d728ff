#include <nanobind/stl/map.h>

#include "datasets/dataset.hpp"
#include "engine/waiting.hpp"
#include "formats/codes/recipe.hpp"
#include "generate/generators.hpp"
#include "maze/random.hpp"

namespace ratrun::python {
namespace {

template <class Value>
using Column = nb::ndarray<Value, nb::c_contig, nb::device::cpu>;

AnyMaze generated(const GenerateOptions& given, bool as_cells) {
    return interruptibly(std::size_t{4} * given.width * given.height, [&](const Control& control) {
        GenerateOptions recipe = with_chosen_ends(given);
        recipe.control = control;
        return as_cells ? generate_cells(recipe) : generate_any(recipe);
    });
}

void fill_arrays(Dataset& dataset, std::size_t threads, const Column<bool>& walls,
                 const Column<bool>& solutions, const Column<std::int32_t>& starts,
                 const Column<std::int32_t>& goals, const Column<std::int32_t>& steps,
                 const Column<std::int64_t>& seeds) {
    const SampleArrays arrays{reinterpret_cast<std::uint8_t*>(walls.data()),
                              reinterpret_cast<std::uint8_t*>(solutions.data()),
                              starts.data(),
                              goals.data(),
                              steps.data(),
                              seeds.data()};
    interruptibly(unknown_size, [&](const Control& control) {
        dataset.make_next(dataset.count(), threads, control.stop,
                          [&](std::size_t row, const Sample& sample) { arrays.put(row, sample); });
    });
}

}  // namespace

void bind_making(nb::module_& module) {
    nb::class_<GenerateOptions>(module, "Recipe")
        .def("__init__",
             [](GenerateOptions* self, const TypedRecipe& typed) {
                 new (self) GenerateOptions(recipe_of(typed));
             })
        .def("code",
             [](const GenerateOptions& recipe) { return to_code(with_chosen_ends(recipe)); })
        .def("make", generated);
    nb::class_<Dataset>(module, "Dataset")
        .def("__init__",
             [](Dataset* self, const GenerateOptions& recipe, std::uint64_t skip,
                std::uint64_t count, bool is_distinct, const std::string& part) {
                 new (self) Dataset(recipe, skip, count, {is_distinct, part});
             })
        .def_prop_ro("shape", &Dataset::shape)
        .def("fill", fill_arrays);
    module.def("fresh_seed", fresh_seed);
}

}  // namespace ratrun::python
