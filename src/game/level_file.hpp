#pragma once

#include <optional>
#include <string>

#include "game/rules.hpp"
#include "ratrun/error.hpp"

/// A level as text and as a code; docs/levels.md describes both.
namespace ratrun {

inline constexpr std::size_t most_title_bytes = 200;
inline constexpr std::size_t most_tip_bytes = 600;

struct LevelFile {
    Level level;
    std::string title{};
    std::string tip{};
    std::optional<int> stated_par{};
    std::vector<Move> replay{};  ///< Only a code can hold one.
};

bool is_level_text(std::string_view text);
/// Throws Error, with the line, for anything that is unclear.
LevelFile read_level_text(std::string_view text);
std::string level_text(const LevelFile& file);

bool is_level_code(std::string_view text);
/// A "puzzle:" code or, with moves, a "replay:" code. Empty if it would be too long.
std::string pack_level(const LevelFile& file);
/// Throws Error if it is damaged.
LevelFile unpack_level(std::string_view code);

}  // namespace ratrun
