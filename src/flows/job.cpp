#include "flows/job.hpp"

#include "flows/app.hpp"

namespace ratrun {

Listener Job::listener(std::function<void(std::any)> done, Failed failed) {
    cancel();
    began_ = app_.host().now();
    percent_ = 0;
    const auto ending = [this](auto then) {
        return [this, then = std::move(then)](auto outcome) {
            cancel();
            app_.guarded([&] { then(std::move(outcome)); });
        };
    };
    return {ending(std::move(done)), ending(std::move(failed)), [this](double share) {
                app_.guarded([&] { percent_ = static_cast<int>(100 * share); });
            }};
}

void Job::start_task(Task task, std::function<void(std::any)> done, Failed failed) {
    if (!failed) failed = [&app = app_](const std::string& reason) { app.tell(reason); };
    ticket_ = app_.host().start(std::move(task), listener(std::move(done), std::move(failed)));
}

void Job::write(Output output, Act done, Failed failed) {
    ticket_ = app_.host().write(
        std::move(output),
        listener([done = std::move(done)](const std::any&) { done(); }, std::move(failed)));
}

std::string Job::report(const std::string& words) const {
    return percent_ > 0 ? words + " " + spell(percent_) + "%" : words;
}

}  // namespace ratrun
