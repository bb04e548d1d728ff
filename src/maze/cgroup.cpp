#include "maze/cgroup.hpp"

#include <algorithm>
#include <fstream>

namespace ratrun {

std::uint64_t cgroup_memory_limit(const std::string& root) {
    std::uint64_t lowest = UINT64_MAX;
    std::ifstream groups(root + "proc/self/cgroup");
    // A line is "ID:controllers:path", with no controllers in version 2.
    for (std::string id, controllers, path;
         std::getline(std::getline(std::getline(groups, id, ':'), controllers, ':'), path);) {
        const bool is_unified = controllers.empty();
        if (!is_unified && controllers.find("memory") == std::string::npos) continue;
        const std::string mount = root + (is_unified ? "sys/fs/cgroup" : "sys/fs/cgroup/memory");
        const char* file = is_unified ? "/memory.max" : "/memory.limit_in_bytes";
        for (bool at_top = false; !at_top; path.erase(std::min(path.rfind('/'), path.size()))) {
            if (std::uint64_t limit = 0;
                std::ifstream(std::string(mount).append(path).append(file)) >> limit)
                lowest = std::min(lowest, limit);
            at_top = path.find('/') == std::string::npos;
        }
    }
    return lowest;
}

}  // namespace ratrun
