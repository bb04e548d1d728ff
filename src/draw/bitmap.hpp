#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <string>

namespace ratrun {

/// Pixels as 0xAARRGGBB, row after row. Copies share them.
struct Bitmap {
    int width = 0;
    int height = 0;
    std::shared_ptr<std::uint32_t> data{};
    std::string key{};  ///< What a PNG that Ratrun drew says about its lattice.

    /// Its pixels are not set.
    static Bitmap of_size(int width, int height) {
        const std::shared_ptr<std::uint32_t[]> block(
            new std::uint32_t[std::size_t{1} * width * height]);
        return {width, height, {block, block.get()}};
    }

    [[nodiscard]] std::span<std::uint32_t> pixels() const {
        return {data.get(), std::size_t{1} * width * height};
    }
    [[nodiscard]] std::uint32_t& at(int x, int y) const {
        return data.get()[std::size_t{1} * y * width + x];
    }
};

/// The file of an SVG, PNG or JPEG picture, which each kind of Canvas decodes and keeps by its id.
struct Art {
    std::string id;
    std::shared_ptr<const std::string> bytes;
    bool is_svg = false;
};

}  // namespace ratrun
