// A pass plays a few turns at once. They leave most slots unused, passed or an end as they were,
// so states that differ in that can never merge during the pass. Sorted into buckets by it, the
// states are worked a bucket at a time, inside the processor's cache and on any number of threads.

#include <algorithm>
#include <array>
#include <atomic>
#include <bit>
#include <cmath>
#include <cstring>

#include "routes/count/states.hpp"

namespace ratrun {
namespace {

constexpr std::size_t turns_a_pass = 6;
constexpr std::size_t bucket_bytes = 96 << 10;

/// What one thread leaves for the next pass.
struct ThreadOutput {
    std::vector<Pile> buckets;
    std::size_t states = 0;
    std::size_t terms = 1;  ///< In use, as are `bits` of each count.
    std::size_t bits = 1;
};

struct Layer {
    Layout layout;
    std::vector<ThreadOutput> outputs;

    [[nodiscard]] std::size_t most(std::size_t ThreadOutput::* field) const {
        return (*std::ranges::max_element(outputs, {}, field)).*field;
    }
    [[nodiscard]] std::size_t states() const {
        std::size_t sum = 0;
        for (const ThreadOutput& output : outputs) sum += output.states;
        return sum;
    }
};

/// Wide enough that nothing overflows: a turn multiplies the sum of all counts by at most its
/// number of choices.
Layout layout_after(const Layer& layer, std::span<const Turn> turns) {
    std::size_t bits = layer.most(&ThreadOutput::bits) + std::bit_width(layer.states());
    std::size_t longer = 0;
    for (const Turn& turn : turns) {
        std::uint32_t longest = 0;
        for (const auto* joins : {&turn.extensions, &turn.crossings}) {
            for (const Turn::Join& join : *joins) longest = std::max(longest, join.length);
        }
        longer += longest;
        bits += std::bit_width(std::max(turn.crossings.size(), turn.extensions.size()));
    }
    return {bits / word_bits + 1, layer.most(&ThreadOutput::terms) + (longer + 1) / 2};
}

class Pass {
public:
    Pass(Layer& before, std::span<const Turn> turns, std::span<const Turn> next_turns,
         Budget& budget)
        : before_(before), turns_(turns), budget_(budget), layout_(layout_after(before, turns)) {
        for (const Turn& turn : next_turns) steady_ &= ~turn.touched;
        const double growth =
            std::exp(std::clamp(turns.back().width - turns.front().width, 0.0, 2.0));
        next_buckets_ =
            static_cast<std::size_t>(growth * before.states() * layout_.words() * sizeof(Word)) /
                bucket_bytes +
            1;
    }

    Layer run(const std::function<void(double)>& report) {
        const std::size_t buckets = before_.outputs[0].buckets.size();
        Layer after{layout_, std::vector<ThreadOutput>(buckets < 4 ? 1 : system::cores())};
        const double whole = work_in(turns_);
        std::size_t reported = 0;
        const auto report_up_to = [&](std::size_t bucket) {
            report(whole * (bucket - reported) / buckets);
            reported = bucket;
        };
        system::run_in_parallel(after.outputs.size(), [&](std::size_t thread) {
            after.outputs[thread] = work([&] {
                if (thread == 0) report_up_to(std::min(buckets, next_bucket_.load()));
            });
        });
        report_up_to(buckets);
        return after;
    }

private:
    ThreadOutput work(const std::function<void()>& after_each) try {
        ThreadOutput output{std::vector<Pile>(next_buckets_)};
        StateTable states(layout_, budget_);
        StateTable next(layout_, budget_);
        for (std::size_t bucket = 0;
             (bucket = next_bucket_++) < before_.outputs[0].buckets.size();) {
            load(bucket, states);
            for (const Turn& turn : turns_) {
                play(turn, states, next);
                std::swap(states, next);
            }
            store(states, output);
            after_each();
        }
        return output;
    } catch (...) {
        next_bucket_ = SIZE_MAX / 2;  // stops the other threads
        throw;
    }

    void load(std::size_t bucket, StateTable& states) {
        const Layout old = before_.layout;
        const std::size_t terms = before_.most(&ThreadOutput::terms);
        states.clear(0);
        for (ThreadOutput& output : before_.outputs) {
            output.buckets[bucket].drain(old.words(), [&](const Word* from) {
                Word* const to = states.append();
                std::copy_n(from, Layout::key_words, to);
                std::fill(to + Layout::key_words, to + layout_.words(), 0);
                for (std::size_t term = 0; term < terms; ++term) {
                    std::copy_n(from + Layout::key_words + term * old.limbs,
                                std::min(old.limbs, layout_.limbs),
                                to + Layout::key_words + term * layout_.limbs);
                }
            });
        }
    }

    static void play(const Turn& turn, StateTable& states, StateTable& next) {
        next.clear(states.size());
        for (std::size_t i = 0; i < states.size(); ++i) {
            const Word* const record = states.record(i);
            turn.follow(key_of(record), [&](Key key, std::uint32_t length) {
                length += (key & slots::odd) != 0 ? 1 : 0;
                next.add((key & ~slots::odd) | (length % 2 == 1 ? slots::odd : 0), record,
                         length / 2);
            });
        }
    }

    void store(StateTable& states, ThreadOutput& output) {
        std::vector<Word> any(layout_.words());
        for (std::size_t i = 0; i < states.size(); ++i) {
            const Word* const record = states.record(i);
            const Key key = key_of(record);
            const Key used = slots::in_use(key) & steady_;
            const Key kind = used | (slots::passed_through(key) & steady_) << 1;
            Pile& bucket = output.buckets[(hash_of(kind) >> 32) * next_buckets_ >> 32];
            bucket.push(record, any.size(), budget_);
            for (std::size_t word = Layout::key_words; word < any.size(); ++word)
                any[word] |= record[word];
        }
        output.states += states.size();
        for (std::size_t i = 0; i < layout_.limbs * layout_.terms; ++i) {
            const Word word = any[Layout::key_words + i];
            if (word == 0) continue;
            output.terms = std::max(output.terms, i / layout_.limbs + 1);
            output.bits = std::max<std::size_t>(
                output.bits, i % layout_.limbs * word_bits + std::bit_width(word));
        }
    }

    Layer& before_;
    std::span<const Turn> turns_;
    Budget& budget_;
    Layout layout_;
    Key steady_ = slots::low_bits;  // the slots that the next pass leaves alone
    std::size_t next_buckets_;
    std::atomic<std::size_t> next_bucket_ = 0;
};

/// Gives up early where the growth so far points well past the limit.
void give_up_if_hopeless(const Layer& layer, double width, double widest, const Budget& budget) {
    const double bytes = 1.0 * layer.states() * layer.layout.words() * sizeof(Word);

    if (layer.states() > 100'000 || bytes > 1e8)
        budget.expect(bytes * std::exp(0.75 * (widest - width)) / 2);
}

}  // namespace

double work_in(std::span<const Turn> turns) {
    double work = 0;
    for (const Turn& turn : turns) work += std::exp(turn.width);
    return work;
}

std::vector<Limbs> count_through(std::span<const Turn> turns, Budget& budget,
                                 const std::function<void(double)>& report) {
    Layer layer;
    std::array<Word, Layout::key_words + 1> first{};
    set_key(first.data(), slots::beginning);
    first.back() = 1;
    layer.outputs.push_back({std::vector<Pile>(1), 1});
    layer.outputs[0].buckets[0].push(first.data(), first.size(), budget);

    const Turn* const widest = &*std::ranges::max_element(turns, {}, &Turn::width);
    const auto next_few = [&] { return turns.first(std::min(turns.size(), turns_a_pass)); };
    while (!turns.empty()) {
        const std::span<const Turn> now = next_few();
        turns = turns.subspan(now.size());
        layer = Pass(layer, now, next_few(), budget).run(report);
        if (&now.back() < widest)
            give_up_if_hopeless(layer, now.back().width, widest->width, budget);
    }

    std::vector<Limbs> counts(2 * layer.layout.terms, Limbs(layer.layout.limbs));
    for (ThreadOutput& output : layer.outputs) {
        for (Pile& pile : output.buckets) {
            pile.drain(layer.layout.words(), [&](const Word* record) {
                const std::size_t odd = (key_of(record) & slots::odd) != 0 ? 1 : 0;
                for (std::size_t term = 0; term < layer.layout.terms; ++term) {
                    add_words(counts[2 * term + odd].data(),
                              record + Layout::key_words + term * layer.layout.limbs,
                              layer.layout.limbs);
                }
            });
        }
    }
    return counts;
}

}  // namespace ratrun
