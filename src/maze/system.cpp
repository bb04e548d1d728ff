#include "maze/system.hpp"

#include <algorithm>
#include <fstream>
#include <random>

#include "maze/cgroup.hpp"
#include "maze/random.hpp"

#ifdef __EMSCRIPTEN__
#include <emscripten/heap.h>
#else
#include <future>
#include <thread>
#ifdef _WIN32
#ifndef NOMINMAX
#define NOMINMAX
#endif
#include <windows.h>
#else
#include <sys/resource.h>
#include <unistd.h>
#endif
#endif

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

std::uint64_t fresh_seed() {
    return std::random_device{}() % 1'000'000'000;
}

#ifdef __EMSCRIPTEN__

std::uint64_t system::usable_memory() {
    return emscripten_get_heap_max();
}

std::size_t system::cores() {
    return 1;
}

void system::run_in_parallel(std::size_t /*count*/, const std::function<void(std::size_t)>& work) {
    work(0);
}

#else

std::uint64_t system::usable_memory() {
#ifdef _WIN32
    MEMORYSTATUSEX memory{sizeof memory};
    GlobalMemoryStatusEx(&memory);
    return std::min<std::uint64_t>(memory.ullTotalPhys, memory.ullTotalVirtual);
#else
    rlimit cap{RLIM_INFINITY, RLIM_INFINITY};
    getrlimit(RLIMIT_AS, &cap);
    const auto machine =
        static_cast<std::uint64_t>(sysconf(_SC_PHYS_PAGES)) * sysconf(_SC_PAGESIZE);
    return std::min<std::uint64_t>({machine, cap.rlim_cur, cgroup_memory_limit("/")});
#endif
}

std::size_t system::cores() {
    return std::clamp(std::thread::hardware_concurrency(), 1U, 8U);
}

void system::run_in_parallel(std::size_t count, const std::function<void(std::size_t)>& work) {
    std::vector<std::future<void> > helpers;
    helpers.reserve(count);
    for (std::size_t number = 1; number < count; ++number)
        helpers.push_back(std::async(work, number));
    work(0);
    for (std::future<void>& helper : helpers) helper.get();
}

#endif

}  // namespace ratrun
