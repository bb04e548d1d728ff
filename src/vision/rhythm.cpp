// The edges of a lattice repeat: seen as angles of a period, they all point one way. Where ink
// begins and where it ends are summed apart, so that thick walls do not cancel themselves out.
#include <complex>
#include <numbers>

#include "vision/warp.hpp"

namespace ratrun {
namespace {

constexpr double full_turn = 2 * std::numbers::pi;

/// The edges of one kind within each pixel's width, as arrows that turn with the frequency.
class Arrows {
public:
    Arrows(const std::vector<double>& places, double low, double high, double step) {
        std::vector<Spot> bins(static_cast<std::size_t>(high - low) + 1);  // a sum and a count
        for (const double place : places) {
            Spot& bin = bins[static_cast<std::size_t>(place - low)];
            bin = bin + Spot{place, 1};
        }
        for (const auto [sum, count] : bins) {
            if (count == 0) continue;
            const double angle = full_turn * step * sum / count;
            arrows_.push_back({{count / static_cast<double>(places.size()), 0},
                               {std::cos(angle), std::sin(angle)}});
        }
    }

    /// Their mean at the next frequency.
    std::complex<double> next() {
        Spot sum;
        for (auto& [now, turn] : arrows_) {
            now = {now.x * turn.x - now.y * turn.y, now.x * turn.y + now.y * turn.x};
            sum = sum + now;
        }
        return {sum.x, sum.y};
    }

private:
    std::vector<std::pair<Spot, Spot>> arrows_;
};

}  // namespace

std::vector<Rhythm> rhythms_of(const Edges& edges, const Perspective& perspective, bool upright) {
    constexpr int steps_a_cycle = 12;
    constexpr double most_cycles = 330;
    constexpr double shortest = 3.5;
    std::array<std::vector<double>, 2> places;
    double low = 0;
    double high = 0;
    for (const auto& [at, is_route, rising] : edges.samples) {
        if (is_route) continue;
        const Spot flat = perspective.flattened(at);
        places[rising ? 0 : 1].push_back(upright ? flat.x : flat.y);
        low = std::min(low, upright ? flat.x : flat.y);
        high = std::max(high, upright ? flat.x : flat.y);
    }
    const double step = 1 / (steps_a_cycle * (high - low + 1));
    Arrows rising(places[0], low, high, step);
    Arrows falling(places[1], low, high, step);
    std::vector<Rhythm> all(1);
    std::vector<std::size_t> peaks;
    for (int i = 1; i < steps_a_cycle * most_cycles && i * step < 1 / shortest; ++i) {
        const std::complex<double> begins = rising.next();
        const std::complex<double> ends = falling.next();
        const double ink = std::arg(ends * std::conj(begins)) / full_turn;
        all.push_back({1 / (i * step), std::arg(begins) / full_turn, ink - std::floor(ink),
                       std::min(std::abs(begins), std::abs(ends))});
        const double last = all[i - 1].coherence;
        if (i < 1.3 * steps_a_cycle || last < 0.5 || last < all[i].coherence ||
            last < all[i - 2].coherence)
            continue;
        peaks.push_back(i - 1);
        if (last > 0.85 && peaks.size() > 1 && all[peaks.end()[-2]].coherence > 0.85) break;
    }
    if (peaks.empty()) return {};
    // A rhythm's fractions fit as well as it does, but a route down the middle of the cells hides
    // it.
    const auto coherence = [&](std::size_t peak) { return all[peak].coherence; };
    const double best = coherence(std::ranges::max(peaks, {}, coherence));
    const auto clear = std::ranges::find_if(
        peaks, [&](std::size_t peak) { return coherence(peak) > best - 0.12; });
    const Rhythm& fine = all[*clear];
    std::vector<Rhythm> rhythms{fine};
    for (const std::size_t parts : {2, 3}) {
        const std::size_t peak = (*clear + parts / 2) / parts;
        if (peak <= steps_a_cycle || coherence(peak) <= (parts == 2 ? 0.1 : 0.5)) continue;
        Rhythm whole = all[peak];
        // The route's edges spoil the measures, but the walls outweigh them enough to pick the
        // half.
        if (whole.coherence < 0.5 && fine.ink < 0.8)
            whole = {2 * fine.period,
                     (fine.rising + std::round(2 * whole.rising - fine.rising)) / 2, fine.ink / 2,
                     whole.coherence};
        rhythms.insert(rhythms.begin(), whole);
    }
    if (clear + 1 != peaks.end() && coherence(clear[1]) > 0.8) rhythms.push_back(all[clear[1]]);
    return rhythms;
}

}  // namespace ratrun
