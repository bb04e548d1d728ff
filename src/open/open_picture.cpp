#include "open/open_picture.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "maze/limits.hpp"
#include "maze/say.hpp"
#include "maze/words.hpp"

namespace ratrun {
namespace {

/// The key begins with the picture's size, because editors keep the text when they resize.
std::optional<PictureKey> key_of(const Bitmap& image) {
    std::vector<double> numbers;
    for (const std::string_view word : split(image.key, " "))
        numbers.push_back(parse_number<double>(word).value_or(-1));
    const auto fits = [](double number) { return number >= 0 && number <= UINT32_MAX; };
    if (numbers.size() != 11 || !std::ranges::all_of(numbers, fits) || numbers[0] != image.width ||
        numbers[1] != image.height)
        return std::nullopt;
    const auto axis = [&](int first) {
        return Axis{numbers[first], numbers[first + 1],
                    static_cast<int>(std::min<double>(numbers[first + 2], max_side))};
    };
    const PictureKey key{{axis(5), axis(8)},
                         numbers[2] != 0 ? Unit::cell : Unit::tile,
                         static_cast<std::uint32_t>(numbers[4]),
                         numbers[3] != 0};
    // An edit may also have recoloured it.
    const bool has_colours = std::ranges::any_of(image.pixels(), [&](std::uint32_t pixel) {
        return pixel == key.wall_colour || pixel == start_colour || pixel == goal_colour;
    });
    return has_colours ? std::optional(key) : std::nullopt;
}

}  // namespace

void check_picture_size(std::int64_t width, std::int64_t height) {
    if (std::max(width, height) <= max_side && width * height <= limits::picture_pixels) return;
    fail("a picture of {}x{} pixels is past the limit of {} a side and {} million in all", width,
         height, max_side, limits::picture_pixels / 1'000'000);
}

std::pair<Reading, SourcePicture> open_picture(const Bitmap& image, const ReadOptions& options) {
    const std::string wall = lower_case(options.wall);
    if (!wall.empty() && wall != "white" && wall != "black")
        fail("for a picture, --wall takes black or white");
    check_picture_size(image.width, image.height);
    PictureDraft found = read_picture({image.width, image.height, image.pixels()}, wall == "white",
                                      wall.empty() ? key_of(image) : std::nullopt);
    return {settle(std::move(found.draft), options), {image, found.lattice}};
}

std::string key_text(Point size, const PictureKey& key) {
    const auto [across, down] = key.lattice;
    return fmt::format("{} {} {:d} {:d} {} {} {} {} {} {} {}", size.x, size.y,
                       key.unit == Unit::cell, key.outlined, key.wall_colour, across.first,
                       across.pitch, across.tiles, down.first, down.pitch, down.tiles);
}

}  // namespace ratrun
