#include "qt/workers.hpp"

#include "text/language.hpp"

namespace ratrun {

Ticket Workers::start(std::function<std::any(const Control&)> work, Listener listener) {
    Run& run = runs_.emplace_back();
    run.listener = std::move(listener);
    run.thread = std::jthread([this, &run, work = std::move(work),
                               language = current_language()](const std::stop_token& stop) {
        const LanguagePin pin(language);
        const auto progress = [&](double share) {
            if (const int percent = static_cast<int>(100 * share);
                run.percent.exchange(percent) != percent)
                wake_();
        };
        try {
            run.result = work({stop, progress});
        } catch (const std::exception& failure) {
            run.failure = explain(failure);
        }
        run.finished = true;
        wake_();
    });
    Ticket ticket(&run, [source = run.thread.get_stop_source()](void* /*run*/) mutable {
        source.request_stop();
    });
    run.ticket = ticket;
    return ticket;
}

void Workers::deliver() {
    for (auto run = runs_.begin(); run != runs_.end();) {
        const bool finished = run->finished;
        if (run->ticket.expired()) {
            // Nobody is waiting for it.
        } else if (finished) {
            run->failure ? run->listener.failed(*run->failure)
                         : run->listener.done(std::move(run->result));
        } else if (std::exchange(run->reported, run->percent) != run->percent) {
            run->listener.progress(run->reported / 100.0);
        }
        run = finished ? runs_.erase(run) : std::next(run);
    }
}

}  // namespace ratrun
