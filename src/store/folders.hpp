#pragma once

#include <array>
#include <string>

/// Where records are. docs/compatibility.md lists the fields of each kind.
namespace ratrun::folders {

inline constexpr const char* players = "players";
inline constexpr const char* levels = "levels";
inline constexpr const char* books = "books";
inline constexpr const char* pictures = "pictures";
inline constexpr const char* drawings = "drawings";
/// Like the settings, these belong to the device and not to one player.
inline constexpr std::array of_the_device{levels, books, pictures, drawings};

inline std::string games_of(const std::string& player) {
    return "games/" + player;
}

}  // namespace ratrun::folders
