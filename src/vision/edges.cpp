#include "vision/edges.hpp"

#include <array>
#include <numeric>

namespace ratrun {
namespace {

// Here x runs across the edges and y along them, whichever way they lie.

/// An edge, followed from row to row.
struct Chain {
    int first_row;
    bool rising;
    Tint tint;
    std::vector<float> places;
    double middle = 0;
    double slope = 0;

    [[nodiscard]] double length() const { return static_cast<double>(places.size()); }
    [[nodiscard]] double middle_row() const { return first_row + length() / 2; }

    /// Returns whether it is straight, once its rounded ends are cut off.
    bool fit() {
        constexpr float bend = 0.45F;
        while (places.size() > 1 && std::abs(places.back() - places.end()[-2]) > bend)
            places.pop_back();
        const auto first = std::ranges::adjacent_find(
            places, [](float a, float b) { return std::abs(a - b) <= bend; });
        first_row += static_cast<int>(first - places.begin());
        places.erase(places.begin(), first);
        if (places.size() < 3) return false;
        for (const float place : places) middle += place / length();
        double squares = 0;
        for (std::size_t i = 0; i < places.size(); ++i) {
            slope += (places[i] - middle) * (static_cast<double>(i) - (length() - 1) / 2);
            squares += (places[i] - middle) * (places[i] - middle);
        }
        const double spread = length() * (length() * length() - 1) / 12;
        slope /= spread;
        const double wobble = std::sqrt(std::max(0.0, squares - slope * slope * spread) / length());
        return std::abs(slope) < 0.4 && wobble < 0.5 + 0.02 * length();
    }
};

class ChainTracer {
public:
    std::vector<Chain> straight;
    std::size_t crossings = 0;

    /// In the order of their places.
    void add(int row, float place, bool rising, Tint tint) {
        ++crossings;
        for (; next_ < above_.size() && above_[next_].places.back() < place - 1.01F; ++next_)
            close(above_[next_]);
        for (std::size_t i = next_; i < above_.size() && above_[i].places.back() <= place + 1.01F;
             ++i) {
            if (above_[i].rising != rising) continue;
            for (; next_ < i; ++next_) close(above_[next_]);
            here_.push_back(std::move(above_[next_++]));
            if (here_.back().places.size() == 3) here_.back().tint = tint;
            return here_.back().places.push_back(place);
        }
        here_.push_back({row, rising, tint, {place}});
    }

    void end_row() {
        for (; next_ < above_.size(); ++next_) close(above_[next_]);
        above_.swap(here_);
        here_.clear();
        next_ = 0;
    }

private:
    void close(Chain& chain) {
        if (chain.fit()) straight.push_back(std::move(chain));
    }

    std::vector<Chain> above_;
    std::vector<Chain> here_;
    std::size_t next_ = 0;
};

double misfit(const Chain& chain, const Edges& edges, Spot middle) {
    const double u = chain.middle - middle.x - chain.slope * (chain.middle_row() - middle.y);
    return std::abs(chain.slope - edges.lean - edges.fan * u);
}

/// The longest edge is a wall's. Zero unless one other colour has nearly all the rest.
Tint route_tint(const std::vector<Chain>& chains) {
    if (chains.empty()) return 0;
    const Tint wall = std::ranges::max_element(chains, {}, &Chain::length)->tint;
    std::array<double, 13> lengths{};
    for (const Chain& chain : chains)
        lengths[are_alike(chain.tint, wall) ? 0 : chain.tint] += chain.length();
    const Tint other = std::max_element(lengths.begin() + 1, lengths.end()) - lengths.begin();
    const double coloured = std::accumulate(lengths.begin() + 1, lengths.end(), 0.0);
    return lengths[other] > 0.7 * coloured && lengths[0] > 0.6 * coloured ? other : 0;
}

/// Least squares that listen less and less to the chains that disagree.
void fit_slopes(std::vector<Chain>& chains, Spot middle, double width, Edges& edges) {
    std::ranges::sort(chains, {}, &Chain::slope);
    double half = 0;
    for (const Chain& chain : chains) half += chain.length() * chain.length() / 2;
    for (auto chain = chains.begin(); half > 0; ++chain) {
        edges.lean = chain->slope;
        half -= chain->length() * chain->length();
    }
    for (const double reach : {0.15, 0.08, 0.04, 0.02, 0.012}) {
        double total = 1e-9;
        Spot sum;      // of u and of the slope
        Spot moments;  // of each with u
        for (const Chain& chain : chains) {
            const double off = misfit(chain, edges, middle) / (reach + 1 / chain.length());
            const double weight =
                std::pow(chain.length(), 2.5) * std::pow(std::max(0.0, 1 - off * off), 2);
            const Spot sample{
                chain.middle - middle.x - chain.slope * (chain.middle_row() - middle.y),
                chain.slope};
            total += weight;
            sum = sum + sample * weight;
            moments = moments + sample * (sample.x * weight);
        }
        const Spot mean = sum * (1 / total);
        const Spot spread = moments * (1 / total) - mean * mean.x;
        edges.fan = spread.y / (spread.x + 1e-4 * width * width);
        edges.lean = mean.y - edges.fan * mean.x;
    }
}

}  // namespace

std::optional<Edges> find_edges(const Scan& scan, int level, const Pieces& pieces,
                                const Figure& figure, bool upright) {
    const auto turned = [upright](auto place) {
        return upright ? place : decltype(place){place.y, place.x};
    };
    const Levels& strength = scan.strength;
    const Box box = figure.box.grown(1) & strength.box;
    const Point first = turned(box.corner());
    const Point last = turned(Point{box.right, box.bottom});
    // Letters and other small things are off the lattice.
    int largest = 0;
    for (std::size_t label = 0; label < pieces.all.size(); ++label)
        largest = std::max(largest, figure.has[label] ? pieces.all[label].box.span() : 0);
    ChainTracer tracer;
    for (int y = first.y; y < last.y; ++y) {
        int before = strength[turned(Point{first.x, y})];
        for (int x = first.x + 1; x < last.x; ++x) {
            const int now = strength[turned(Point{x, y})];
            if ((now > level) != (before > level)) {
                const Point ink = turned(Point{now > level ? x : x - 1, y});
                const std::uint32_t label = pieces.labels[ink];
                if (figure.has[label] && 10 * pieces.all[label].box.span() > largest)
                    tracer.add(
                        y, static_cast<float>(x - 0.5 + (level + 0.5 - before) / (now - before)),
                        now > level, scan.tints[ink]);
            }
            before = now;
        }
        tracer.end_row();
    }
    tracer.end_row();

    Edges edges;
    const Spot middle = turned(figure.box.middle());
    fit_slopes(tracer.straight, middle, last.x - first.x, edges);
    const Tint route = route_tint(tracer.straight);
    for (const Chain& chain : tracer.straight) {
        if (misfit(chain, edges, middle) > 0.05 + 1.5 / chain.length()) continue;
        for (std::size_t i = 0; i < chain.places.size(); ++i)
            edges.samples.push_back(
                {turned(Spot{chain.places[i], chain.first_row + 0.5 + static_cast<double>(i)}),
                 route != 0 && are_alike(route, chain.tint), chain.rising});
    }
    const bool is_foreshortened = std::abs(edges.fan) * figure.box.span() > 0.7;
    if (edges.samples.size() < 10 || 5 * edges.samples.size() < 2 * tracer.crossings ||
        is_foreshortened)
        return std::nullopt;
    return edges;
}

}  // namespace ratrun
