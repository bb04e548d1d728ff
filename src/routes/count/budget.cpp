#include "routes/count/budget.hpp"

#include <algorithm>

#include "maze/limits.hpp"
#include "maze/say.hpp"
#include "maze/system.hpp"

namespace ratrun {

Budget::Budget(std::size_t bytes)
    : limit_(bytes > 0 ? bytes : std::min(limits::count_bytes, system::usable_memory() / 2)) {}

void Budget::expect(double bytes) const {
    if (bytes > static_cast<double>(limit_))
        fail("this maze is too wide to count its routes in {} MiB of memory", limit_ >> 20);
}

void* Budget::do_allocate(std::size_t bytes, std::size_t alignment) {
    // The heap has gaps, which count against the limit too.
    expect(1.1 * static_cast<double>(used_ += bytes));
    return std::pmr::new_delete_resource()->allocate(bytes, alignment);
}

void Budget::do_deallocate(void* block, std::size_t bytes, std::size_t alignment) {
    used_ -= bytes;
    std::pmr::new_delete_resource()->deallocate(block, bytes, alignment);
}

}  // namespace ratrun
