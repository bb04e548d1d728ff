#pragma once

#include <chrono>
#include <future>

#include "engine/binding.hpp"

namespace ratrun::python {

inline constexpr std::chrono::milliseconds between_signals{20};
inline constexpr std::size_t unknown_size = SIZE_MAX;

/// Calls `is_done`, which waits for a moment, without the GIL until it is true or Ctrl-C comes.
void wait_until(const auto& is_done) {
    const auto ask = [&] {
        const nb::gil_scoped_release released;
        return is_done();
    };
    while (!ask()) {
        if (PyErr_CheckSignals() != 0) throw nb::python_error();
    }
}

/// Returns `work(control)`. Only Python's main thread learns of Ctrl-C, so work on many places goes
/// to another; for a few, starting one would take longer than the work.
template <class Work>
auto interruptibly(std::size_t places, const Work& work) {
    if (places < 2000) return work(Control{});
    if (places < 100'000) {
        const nb::gil_scoped_release released;
        return work(Control{});
    }
    std::stop_source stop;
    auto result = std::async(std::launch::async, work, Control{stop.get_token()});
    try {
        wait_until([&] { return result.wait_for(between_signals) == std::future_status::ready; });
    } catch (const nb::python_error&) {
        stop.request_stop();
        throw;
    }
    return result.get();
}

}  // namespace ratrun::python
