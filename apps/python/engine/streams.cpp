// The engine calls back, and Python wants to iterate: a thread in between runs a little ahead.
#include <condition_variable>
#include <deque>
#include <thread>

#include "engine/search.hpp"
#include "engine/waiting.hpp"
#include "generate/generators.hpp"

namespace ratrun::python {
namespace {

nb::object to_python(const std::vector<Point>& route) {
    return bytes_of(route);
}

nb::object to_python(const Event& event) {
    return nb::make_tuple(static_cast<int>(event.kind), event.at, event.from, event.exact_g,
                          event.exact_h, event.backward);
}

template <class Item, std::size_t Ahead>
class Stream {
public:
    using Emit = std::function<void(const Item&)>;
    using Producer = std::function<void(const Emit&, const Control&)>;

    explicit Stream(Producer produce)
        : thread_([this, produce = std::move(produce)](const std::stop_token& stop) {
              run(produce, stop);
          }) {}

    /// None at the end.
    nb::object next() {
        const auto is_ready = [&] { return !waiting_.empty() || is_over_; };
        while (taken_.empty()) {
            wait_until([&] {
                std::unique_lock lock(mutex_);
                return changed_.wait_for(lock, between_signals, is_ready);
            });
            const std::scoped_lock lock(mutex_);
            if (taken_.empty()) taken_.swap(waiting_);
            changed_.notify_all();
            if (!taken_.empty() || !is_over_) continue;
            if (failure_) std::rethrow_exception(std::exchange(failure_, nullptr));
            return nb::none();
        }
        const Item item = std::move(taken_.front());
        taken_.pop_front();
        return to_python(item);
    }

private:
    void run(const Producer& produce, const std::stop_token& stop) {
        const auto emit = [&](const Item& item) {
            std::unique_lock lock(mutex_);
            changed_.wait(lock, stop, [&] { return waiting_.size() < Ahead; });
            if (stop.stop_requested()) throw Stopped();
            waiting_.push_back(item);
            changed_.notify_all();
        };
        std::exception_ptr failure;
        try {
            produce(emit, {stop});
        } catch (...) {
            failure = std::current_exception();
        }
        const std::scoped_lock lock(mutex_);
        failure_ = failure;
        is_over_ = true;
        changed_.notify_all();
    }

    std::mutex mutex_;
    std::condition_variable_any changed_;
    std::deque<Item> waiting_;
    std::deque<Item> taken_;  // guarded by the GIL
    bool is_over_ = false;
    std::exception_ptr failure_;
    std::jthread thread_;
};

using RouteStream = Stream<std::vector<Point>, 64>;
using EventStream = Stream<Event, 4096>;

RouteStream* route_stream(const AnyMaze& maze, bool by_length) {
    return new RouteStream([=](const RouteStream::Emit& emit, const Control& control) {
        list_routes(maze,
                    [&](std::span<const Point> route) {
                        emit({route.begin(), route.end()});
                        return true;
                    },
                    {.order = by_length ? RouteOrder::length : RouteOrder::depth_first,
                     .control = control});
    });
}

EventStream* search_stream(const AnyMaze& maze, const Search& search) {
    // Costs from Python must be let go with the GIL, which the thread does not have.
    const Search own{search.options,
                     search.costs ? std::make_shared<Costs>(*search.costs) : nullptr};
    return new EventStream([=](const Observer& emit, const Control& control) {
        SolveOptions options = own.with(control);
        options.observer = emit;
        (void)solve(maze, options);
    });
}

EventStream* generation_stream(const GenerateOptions& given) {
    return new EventStream([=](const Observer& emit, const Control& control) {
        GenerateOptions recipe = with_chosen_ends(given);
        recipe.observer = emit;
        recipe.control = control;
        generate_any(recipe);
    });
}

}  // namespace

void bind_streams(nb::module_& module) {
    nb::class_<RouteStream>(module, "RouteStream").def("next", &RouteStream::next);
    nb::class_<EventStream>(module, "EventStream").def("next", &EventStream::next);
    module.def("routes", route_stream)
        .def("search_events", search_stream)
        .def("generation_events", generation_stream);
}

}  // namespace ratrun::python
