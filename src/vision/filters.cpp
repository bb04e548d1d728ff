#include "vision/filters.hpp"

#include "maze/disjoint_sets.hpp"

namespace ratrun {
namespace {

/// The best of each value and those within `reach` above and below it, by van Herk's method:
/// any window is the tail of one block of rows and the head of the next.
Levels best_in_columns(const Levels& levels, int reach, const auto& better) {
    const std::size_t width = levels.box.width();
    const int height = levels.box.height();
    const int window = 2 * reach + 1;
    const auto combine = [&](std::uint8_t* out, const std::uint8_t* a, const std::uint8_t* b) {
        for (std::size_t x = 0; x < width; ++x) out[x] = better(a[x], b[x]);
    };
    const auto row = [&](int padded) {
        return &levels.values[std::clamp(padded - reach, 0, height - 1) * width];
    };
    Levels best(levels.box);
    std::vector<std::uint8_t> tails(window * width);
    std::vector<std::uint8_t> head(width);
    for (int block = 0; block < height; block += window) {
        for (int i = window - 1; i >= 0; --i)
            combine(&tails[i * width], row(block + i),
                    i + 1 < window ? &tails[(i + 1) * width] : row(block + i));
        std::copy_n(row(block + window - 1), width, head.data());
        for (int i = 0; i < window && block + i < height; ++i) {
            combine(head.data(), head.data(), row(block + window - 1 + i));
            combine(&best.values[(block + i) * width], &tails[i * width], head.data());
        }
    }
    return best;
}

Levels transposed(const Levels& levels) {
    const Box& box = levels.box;
    Levels turned({box.top, box.left, box.bottom, box.right});
    constexpr int strip = 32;  // to stay within the cache
    for (int left = box.left; left < box.right; left += strip)
        Box{left, box.top, std::min(left + strip, box.right), box.bottom}.for_each(
            [&](Point p) { turned[{p.y, p.x}] = levels[p]; });
    return turned;
}

Levels mean_in_columns(const Levels& levels, int reach) {
    const std::size_t width = levels.box.width();
    const int height = levels.box.height();
    const auto row = [&](int y) { return &levels.values[std::clamp(y, 0, height - 1) * width]; };
    const int share = 65536 / (2 * reach + 1);
    Levels means(levels.box);
    std::vector<int> sums(width);
    for (int y = -2 * reach; y < height; ++y) {
        const std::uint8_t* entering = row(y + reach);
        for (std::size_t x = 0; x < width; ++x) sums[x] += entering[x];
        if (y < 0) continue;
        const std::uint8_t* leaving = row(y - reach);
        for (std::size_t x = 0; x < width; ++x) {
            means.values[y * width + x] = (sums[x] * share + 32768) >> 16;
            sums[x] -= leaving[x];
        }
    }
    return means;
}

/// Resizes the columns, and gives them as rows.
Plane<std::uint32_t> resized_and_turned(const Plane<std::uint32_t>& colours, double scale) {
    const int width = colours.box.width();
    const int height = colours.box.height();
    Plane<std::uint32_t> turned({0, 0, std::max(1, static_cast<int>(height * scale)), width});
    const double reach = std::max(1.0, 0.5 + 0.5 / scale);
    std::vector<float> sums(4 * std::size_t{1} * width);
    for (int to = 0; to < turned.box.width(); ++to) {
        const double middle = (to + 0.5) / scale - 0.5;
        std::ranges::fill(sums, 0);
        float total = 0;
        for (int from = static_cast<int>(std::ceil(middle - reach)); from < middle + reach;
             ++from) {
            const auto weight = static_cast<float>(std::min(1.0, reach - std::abs(from - middle)));
            const auto* bytes = reinterpret_cast<const std::uint8_t*>(
                &colours[{0, std::clamp(from, 0, height - 1)}]);
            for (std::size_t i = 0; i < sums.size(); ++i)
                sums[i] += weight * static_cast<float>(bytes[i]);
            total += weight;
        }
        for (int x = 0; x < width; ++x) {
            auto* bytes = reinterpret_cast<std::uint8_t*>(&turned[{to, x}]);
            for (int i = 0; i < 4; ++i)
                bytes[i] = static_cast<std::uint8_t>(sums[4 * x + i] / total + 0.01F);
        }
    }
    return turned;
}

}  // namespace

Levels blurred(const Levels& levels, int reach) {
    return reach < 1
               ? levels
               : transposed(mean_in_columns(transposed(mean_in_columns(levels, reach)), reach));
}

Plane<std::uint32_t> resized(const Plane<std::uint32_t>& colours, double scale) {
    return resized_and_turned(resized_and_turned(colours, scale), scale);
}

Levels spread(const Levels& mask, double distance) {
    const Plane<std::uint16_t> distances = distances_to(mask);
    return mask_of(mask.box, [&](Point p) { return distances[p] <= distance * fifths; });
}

Levels shrunk(const Levels& mask, double distance) {
    const Plane<std::uint16_t> distances =
        distances_to(mask_of(mask.box, [&](Point p) { return mask[p] == 0; }));
    return mask_of(mask.box, [&](Point p) { return distances[p] > distance * fifths; });
}

Levels closed(const Levels& levels, int window) {
    const auto lighter = [](std::uint8_t a, std::uint8_t b) { return std::max(a, b); };
    const auto darker = [](std::uint8_t a, std::uint8_t b) { return std::min(a, b); };
    const int reach = window / 2;
    const Levels lightest =
        best_in_columns(transposed(best_in_columns(levels, reach, lighter)), reach, lighter);
    return best_in_columns(transposed(best_in_columns(lightest, reach, darker)), reach, darker);
}

Plane<std::uint16_t> distances_to(const Levels& mask) {
    constexpr int diagonal = 7;
    constexpr std::uint16_t far = 60'000;
    Plane<std::uint16_t> distances(mask.box);
    std::ranges::transform(mask.values, distances.values.begin(),
                           [](std::uint8_t set) { return set != 0 ? 0 : far; });
    const std::size_t width = mask.box.width();
    // From the top left, and then turned round.
    for (int pass = 0; pass < 2; ++pass) {
        std::vector<std::uint16_t> above(width + 2, far);
        for (std::size_t first = 0; first < distances.values.size(); first += width) {
            std::uint16_t* row = &distances.values[first];
            int last = far;
            for (std::size_t x = 0; x < width; ++x) {
                const int from_above =
                    std::min(above[x + 1] + fifths, std::min(above[x], above[x + 2]) + diagonal);
                row[x] = last = std::min({int{row[x]}, from_above, last + fifths});
            }
            std::copy_n(row, width, &above[1]);
        }
        std::ranges::reverse(distances.values);
    }
    return distances;
}

Pieces::Pieces(const Levels& mask) : labels(mask.box), all(1) {
    struct Run {
        int y;
        int begin;
        int end;
    };
    std::vector<Run> runs;
    for (int y = mask.box.top; y < mask.box.bottom && !mask.box.is_empty(); ++y) {
        const std::uint8_t* row = &mask[{mask.box.left, y}];
        const std::uint8_t* end = row + mask.box.width();
        for (const std::uint8_t* at = row; (at = std::find(at, end, 1)) != end;) {
            const int begin = static_cast<int>(at - row);
            at = std::find(at, end, 0);
            runs.push_back({y, mask.box.left + begin, mask.box.left + static_cast<int>(at - row)});
        }
    }
    DisjointSets sets(runs.size());
    for (std::uint32_t i = 0, above = 0; i < runs.size(); ++i) {
        const Run& run = runs[i];
        while (runs[above].y < run.y - 1 || (runs[above].y < run.y && runs[above].end < run.begin))
            ++above;
        for (std::uint32_t j = above; runs[j].y < run.y && runs[j].begin <= run.end; ++j)
            sets.join(i, j);
    }
    std::vector<std::uint32_t> label_of(runs.size());
    for (std::uint32_t i = 0; i < runs.size(); ++i) {
        const auto [y, begin, end] = runs[i];
        if (sets.find(i) == i) {
            label_of[i] = all.size();
            all.emplace_back();
        }
        const std::uint32_t label = label_of[sets.find(i)];
        all[label] = {all[label].box | Box{begin, y, end, y + 1}, all[label].pixels + end - begin,
                      all[label].runs + 1};
        std::fill_n(&labels[{begin, y}], end - begin, label);
    }
}

}  // namespace ratrun
