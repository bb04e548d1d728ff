#pragma once

#include <algorithm>
#include <atomic>
#include <cstdint>
#include <memory_resource>

#include "maze/limits.hpp"
#include "maze/say.hpp"
#include "maze/system.hpp"

namespace ratrun {

/// Memory for counting. Throws Error rather than hand out more than its limit.
class Budget : public std::pmr::memory_resource {
public:
    /// 0 is the default limit.
    explicit Budget(std::size_t bytes)
        : limit_(bytes > 0 ? bytes : std::min(limits::count_bytes, system::usable_memory() / 2)) {}

    /// Throws Error if a job of this size cannot fit.
    void expect(double bytes) const {
        if (bytes > static_cast<double>(limit_))
            fail("this maze is too wide to count its routes in {} MiB of memory", limit_ >> 20);
    }

private:
    void* do_allocate(std::size_t bytes, std::size_t alignment) override {
        // The heap has gaps, which count against the limit too.
        expect(1.1 * static_cast<double>(used_ += bytes));
        return std::pmr::new_delete_resource()->allocate(bytes, alignment);
    }
    void do_deallocate(void* block, std::size_t bytes, std::size_t alignment) override {
        used_ -= bytes;
        std::pmr::new_delete_resource()->deallocate(block, bytes, alignment);
    }
    [[nodiscard]] bool do_is_equal(const memory_resource& other) const noexcept override {
        return this == &other;
    }

    std::uint64_t limit_;
    std::atomic<std::size_t> used_ = 0;
};

}  // namespace ratrun
