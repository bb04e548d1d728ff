#pragma once

#include <cstddef>
#include <cstdint>

#include "ratrun/maze.hpp"

/// The limits that are a choice, not set by a data structure. docs/limits.md states all of them.
namespace ratrun::limits {

/// A page must fit in a phone, and its pointers have 32 bits.
#ifdef __EMSCRIPTEN__
inline constexpr bool in_browser = true;
#else
inline constexpr bool in_browser = false;
#endif

inline constexpr int cells_a_side = in_browser ? 4000 : (max_side - 1) / 2;
inline constexpr int other_grid_side = in_browser ? 1000 : 4000;
inline constexpr std::size_t cell_json_bytes = std::size_t{32} << 20;
inline constexpr std::int64_t file_bytes = std::int64_t{in_browser ? 32 : 256} << 20;
inline constexpr std::int64_t picture_pixels = in_browser ? 50'000'000 : 100'000'000;
/// The largest board that is stored with its unfinished game, with a code to make it by and
/// without.
inline constexpr std::size_t kept_coded_tiles = 250'000;
inline constexpr std::size_t kept_tiles = 64'000'000;
inline constexpr std::size_t vector_tiles = 2001UL * 2001;
/// In SVG and PDF, where a theme draws every tile.
inline constexpr std::size_t themed_tiles = 121UL * 121;
inline constexpr std::uint32_t route_forks = 5'000'000;
inline constexpr std::size_t ranking_bytes = std::size_t{512} << 20;
inline constexpr std::uint64_t count_bytes = std::uint64_t{4} << 30;
inline constexpr std::size_t prover_positions = in_browser ? 2'000'000 : 8'000'000;
inline constexpr int editor_side = 21;
inline constexpr int lab_side = 2001;
inline constexpr int lab_other_grid_side = 100;
inline constexpr std::size_t lab_events = in_browser ? 1'500'000 : 3'000'000;
inline constexpr std::size_t lab_work_an_event = 30;
inline constexpr std::size_t lab_count_bytes = std::size_t{in_browser ? 400 : 1024} << 20;
inline constexpr int homework_side = 20;
inline constexpr int homework_rows = 200;
inline constexpr int body = 64;
inline constexpr std::uint64_t sifted_mazes = 50'000'000;
inline constexpr std::uint64_t dataset_parts = 1000;
inline constexpr int dataset_side = 2000;  ///< In cells.
inline constexpr std::uint64_t dataset_mazes = 1'000'000'000;
inline constexpr std::uint64_t dataset_skip = 1'000'000'000'000'000;

inline constexpr int book_mazes = 2000;
inline constexpr std::size_t book_sections = 100;
inline constexpr std::size_t book_file_bytes = 2'000'000;
inline constexpr std::size_t book_tiles = 50'000'000;
inline constexpr int shaped_side = 1000;  ///< In cells.
inline constexpr int mask_letters = 40;
/// The longest side that PDF readers accept.
inline constexpr int page_points = 14400;

}  // namespace ratrun::limits
