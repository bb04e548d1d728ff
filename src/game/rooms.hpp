#pragma once

#include <algorithm>
#include <array>
#include <cstdint>

#include "maze/say.hpp"

namespace ratrun {

/// A part of the house that the campaign leads through. Clearing its last level wins its hat.
struct Room {
    Message title;
    int first;
    int last;
    // Pictures in a theme. A player's hat is stored by that name.
    const char* wall;
    const char* resident;
    const char* hat;
    std::uint32_t floor;  ///< A colour.
    enum class Laid : std::uint8_t { tiles, planks, tufts } laid;
};

inline const std::array rooms{
    Room{say("The pantry"), 1, 10, "room-pantry", "cat-sleeping", "hat-party", 0xFBE9C4,
         Room::Laid::planks},
    Room{say("The kitchen"), 11, 20, "room-kitchen", "cat-hunting", "hat-chef", 0xF4FAF6,
         Room::Laid::tiles},
    Room{say("The cellar"), 21, 30, "room-cellar", "cat-patrolling", "hat-miner", 0xA9A5B8,
         Room::Laid::tiles},
    Room{say("The library"), 31, 40, "room-library", "goal", "hat-scholar", 0xD9A97A,
         Room::Laid::planks},
    Room{say("The bedroom"), 41, 48, "room-bedroom", "hole", "hat-nightcap", 0xF6D9E4,
         Room::Laid::tufts},
    Room{say("The attic"), 49, 56, "room-attic", "box", "hat-pirate", 0xE2C49A, Room::Laid::planks},
    Room{say("The workshop"), 57, 64, "room-workshop", "gate-shut", "hat-propeller", 0xD8DEE4,
         Room::Laid::tiles},
    Room{say("The garden"), 65, 72, "room-garden", "cat-pouncing", "hat-straw", 0xA8DB7E,
         Room::Laid::tufts},
    Room{say("The bathroom"), 73, 80, "room-bathroom", "cat-copying", "hat-sailor", 0xDFF2FF,
         Room::Laid::tiles},
    Room{say("The rooftop"), 81, 88, "room-rooftop", "cat-fast", "hat-wizard", 0x8F7F9E,
         Room::Laid::planks},
    Room{say("The ballroom"), 89, 100, "room-ballroom", "goal", "hat-crown", 0xFBE3A8,
         Room::Laid::tiles},
};

inline const Room& room_of(int level) {
    return *std::ranges::find_if(rooms, [level](const Room& room) { return level <= room.last; });
}

}  // namespace ratrun
