#include "design/shape_map.hpp"

namespace ratrun {
namespace {

/// Each of its pieces, as short straight lines.
std::vector<std::vector<Vec>> flattened(const Path& path) {
    std::vector<std::vector<Vec>> lines;
    path.for_each([&](Path::Verb verb, const Vec* to) {
        if (verb == Path::Verb::move) lines.emplace_back();
        std::vector<Vec>& line = lines.back();
        if (verb != Path::Verb::curve)
            return line.push_back(verb == Path::Verb::close ? Vec(line[0]) : *to);
        constexpr int pieces = 20;
        const Vec from = line.back();
        for (int piece = 1; piece <= pieces; ++piece) {
            const double t = 1.0 * piece / pieces;
            const double u = 1 - t;
            line.push_back(from * (u * u * u) + to[0] * (3 * u * u * t) + to[1] * (3 * u * t * t) +
                           to[2] * (t * t * t));
        }
    });
    return lines;
}

}  // namespace

ShapeMap::ShapeMap(int shape) : pixels_(std::size_t{side} * side) {
    Kind kind = Kind::ornament;
    for (const LineArt::Part& part : drawn_shapes().at(shape).parts) {
        kind = part.holds_maze ? Kind::floor : kind == Kind::ornament ? kind : Kind::detail;
        for (std::vector<Vec> line : flattened(part.path)) {
            for (Vec& point : line) {
                box_ = box_ | Rect::around(point, {part.tube, part.tube});
                point = (point + Vec{margin, margin}) * pixels_a_unit;
            }
            if (part.fill && part.tube == 0) fill(line, kind);
            if (!part.holds_maze) trace(line, 1 + part.tube / 2 * pixels_a_unit, kind);
        }
    }
}

void ShapeMap::paint_row(int y, double left, double right, Kind kind) {
    for (Kind& pixel : std::span(pixels_).subspan(y * side + std::lround(left),
                                                  std::lround(right) - std::lround(left)))
        pixel = kind == Kind::detail && pixel < Kind::floor ? Kind::ornament : kind;
}

void ShapeMap::fill(const std::vector<Vec>& ring, Kind kind) {
    std::vector<std::pair<int, double>> crossings;  // a row, and where an edge meets its middle
    for (std::size_t i = 0; i < ring.size(); ++i) {
        const Vec a = ring[i];
        const Vec b = ring[(i + 1) % ring.size()];
        for (auto y = std::lround(std::min(a.y, b.y)); y < std::lround(std::max(a.y, b.y)); ++y)
            crossings.emplace_back(y, std::lerp(a.x, b.x, (y + 0.5 - a.y) / (b.y - a.y)));
    }
    std::ranges::sort(crossings);
    for (std::size_t i = 1; i < crossings.size(); i += 2)
        paint_row(crossings[i].first, crossings[i - 1].second, crossings[i].second, kind);
}

void ShapeMap::trace(const std::vector<Vec>& line, double radius, Kind kind) {
    for (std::size_t i = 1; i < line.size(); ++i) {
        const int steps = 1 + static_cast<int>((line[i] - line[i - 1]).length() / radius);
        for (int step = 0; step < steps; ++step) {
            const Vec at = line[i - 1] + (line[i] - line[i - 1]) * step / steps;
            for (auto y = std::lround(at.y - radius); y < std::lround(at.y + radius); ++y)
                paint_row(static_cast<int>(y), at.x - radius, at.x + radius, kind);
        }
    }
}

}  // namespace ratrun
