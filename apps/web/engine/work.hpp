#pragma once

#include "archive.hpp"
#include "canvas.hpp"
#include "task_bytes.hpp"
#include "text/language.hpp"

namespace ratrun::web {

/// What a worker calls. Gives the result's bytes, or the reason for a failure as text. Without
/// `has_tools`, nothing refers to the code of their tasks, so the linker leaves it out.
template <bool has_tools>
val work(std::string bytes, const val& report) {
    int percent = 0;
    const auto progress = [&](double share) {
        if (const int now = static_cast<int>(100 * share); std::exchange(percent, now) != now)
            report(share);
    };
    try {
        std::string language;
        Task task;
        {
            Archive given(std::move(bytes));
            given.pass(language);
            given.pass(task);
        }
        set_language({language});
        Archive answer;
        std::visit(
            [&]<class Work>(const Work& perform) {
                if constexpr (has_tools || is_for_play<Work>) {
                    auto result = perform({{}, progress});
                    answer.pass(result);
                }
            },
            task);
        return view_of(answer.bytes()).template call<val>("slice");
    } catch (const std::exception& failure) {
        return val(explain(failure));
    }
}

}  // namespace ratrun::web
