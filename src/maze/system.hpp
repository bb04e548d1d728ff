#pragma once

#include <cstdint>
#include <functional>

/// All that the engine asks of the operating system. A browser has no threads, and no more than
/// its 32-bit heap.
namespace ratrun::system {

/// In bytes: the least of the machine's memory and the limits on this process.
std::uint64_t usable_memory();

/// How many threads are worth running at once.
std::size_t cores();

/// Calls `work(0)` on this thread and `work(1)` to `work(count - 1)` on others, and waits for all.
/// Throws what one of them threw. `count` is at most `cores()`.
void run_in_parallel(std::size_t count, const std::function<void(std::size_t)>& work);

}  // namespace ratrun::system
