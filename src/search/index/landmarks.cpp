#include "search/index/landmarks.hpp"

#include <bit>

#include "search/tuned/buckets.hpp"

namespace ratrun {
namespace {

constexpr Length unreached = Metric::exact_below;

/// Dijkstra's algorithm. No link is shorter than a bucket is wide, so the order within one does not
/// matter (Dinitz, 1978).
class Sweep {
public:
    Sweep(const Hierarchy& hierarchy, Metric metric)
        : graph_(hierarchy.upward), shift_(std::bit_width(metric.straight) - 1) {
        for (const CornerId corner : hierarchy.core) {
            for (const CornerLink link : graph_.of(corner))
                longest_ = std::max(longest_, link.length);
        }
    }

    const std::vector<Length>& from(CornerId source, Pacer& pacer) {
        distances_.assign(graph_.corners(), unreached);
        frontier_.restart(0, (longest_ >> shift_) + 1);
        distances_[source] = 0;
        for (frontier_.push(0, {source, 0}); !frontier_.empty();) {
            const auto [corner, distance] = frontier_.pop();
            if (distance != distances_[corner]) continue;
            pacer.idle(8);
            for (const auto [next, length] : graph_.of(corner)) {
                if (distance + length >= distances_[next]) continue;
                distances_[next] = distance + length;
                frontier_.push((distance + length) >> shift_, {next, distance + length});
            }
        }
        return distances_;
    }

private:
    const LinkTable& graph_;
    int shift_;
    Length longest_ = 0;
    std::vector<Length> distances_;
    Buckets<CornerLink> frontier_;
};

/// The core's largest connected part.
std::vector<CornerId> mainland_of(const Hierarchy& hierarchy) {
    std::vector<std::uint32_t> sizes(hierarchy.upward.corners());
    for (const CornerId corner : hierarchy.core) ++sizes[hierarchy.parts[corner]];
    const CornerId largest = std::ranges::max_element(sizes) - sizes.begin();
    std::vector<CornerId> mainland = hierarchy.core;
    std::erase_if(mainland, [&](CornerId corner) { return hierarchy.parts[corner] != largest; });
    return mainland;
}

}  // namespace

Landmarks::Landmarks(const Hierarchy& hierarchy, Metric metric, std::size_t groups, Pacer& pacer)
    : count_(std::min(most, groups * group)),
      rows_(hierarchy.upward.corners(), no_row),
      distances_(hierarchy.core.size() * count_) {
    for (std::size_t row = 0; row < hierarchy.core.size(); ++row) rows_[hierarchy.core[row]] = row;
    if (hierarchy.core.empty()) return;
    const std::vector<CornerId> mainland = mainland_of(hierarchy);
    Sweep sweep(hierarchy, metric);
    // Each is the corner farthest from those before it.
    std::vector<Length> to_nearest(rows_.size(), unreached);
    for (std::size_t landmark = 0; landmark < count_; ++landmark) {
        const std::vector<Length>& distances = sweep.from(
            *std::ranges::max_element(mainland, {}, [&](CornerId id) { return to_nearest[id]; }),
            pacer);
        for (const CornerId corner : hierarchy.core) {
            distances_[rows_[corner] * count_ + landmark] =
                static_cast<std::int32_t>(distances[corner]);
            to_nearest[corner] = std::min(to_nearest[corner], distances[corner]);
        }
    }
}

Landmarks::Bearings Landmarks::unknown() {
    Bearings bearings;
    bearings.fill(unreached);
    return bearings;
}

void Landmarks::improve(Bearings& place, CornerId corner, Length length) const {
    const std::int32_t* row = distances_.data() + rows_[corner] * count_;
    for (std::size_t i = 0; i < count_; ++i)
        place[i] = static_cast<std::int32_t>(std::min<Length>(place[i], row[i] + length));
}

}  // namespace ratrun
