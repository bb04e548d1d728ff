#pragma once

#include <cstdint>
#include <string>

namespace ratrun {

/// The lowest memory limit of this process's control group and those above it, at which Linux kills
/// it whatever the machine has. `root` is where /proc and /sys are, and ends in a slash.
std::uint64_t cgroup_memory_limit(const std::string& root);

}  // namespace ratrun
