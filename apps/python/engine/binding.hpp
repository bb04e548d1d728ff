#pragma once

#include <span>

#include <nanobind/nanobind.h>
#include <nanobind/ndarray.h>
#include <nanobind/stl/optional.h>
#include <nanobind/stl/pair.h>
#include <nanobind/stl/string.h>
#include <nanobind/stl/vector.h>

#include "any/any_maze.hpp"
#include "ratrun/ratrun.hpp"

template <>
struct nanobind::detail::type_caster<ratrun::Point> {
    NB_TYPE_CASTER(ratrun::Point, const_name("tuple[int, int]"))

    bool from_python(handle source, std::uint8_t flags, cleanup_list* cleanup) noexcept {
        make_caster<std::pair<int, int>> pair;
        if (!pair.from_python(source, flags, cleanup)) return false;
        value = {pair.caster1.value, pair.caster2.value};
        return true;
    }

    static handle from_cpp(ratrun::Point place, rv_policy policy, cleanup_list* cleanup) noexcept {
        return make_caster<std::pair<int, int>>::from_cpp(std::pair{place.x, place.y}, policy,
                                                          cleanup);
    }
};

/// `ratrun._engine`. The Python package checks the arguments, and turns bytes into arrays.
namespace ratrun::python {

namespace nb = nanobind;

/// With any strides.
template <class Value>
using Table = nb::ndarray<const Value, nb::ndim<2>, nb::device::cpu>;

template <class Value>
nb::bytes bytes_of(const std::vector<Value>& values) {
    return nb::bytes(values.data(), values.size() * sizeof(Value));
}

/// With their choices worded as arguments.
std::string text_with_arguments(const Message& message, const char* joint);
std::vector<std::string> texts_of(const std::vector<Message>& notes);

void bind_mazes(nb::module_& module);
void bind_making(nb::module_& module);
void bind_searches(nb::module_& module);
void bind_measures(nb::module_& module);
void bind_streams(nb::module_& module);
void bind_judging(nb::module_& module);
void bind_files(nb::module_& module);

}  // namespace ratrun::python
