#pragma once

#include <atomic>
#include <cstdint>
#include <memory_resource>

namespace ratrun {

/// Memory for counting. Throws Error rather than hand out more than its limit.
class Budget : public std::pmr::memory_resource {
public:
    /// 0 is the default limit.
    explicit Budget(std::size_t bytes);

    /// Throws Error if a job of this size cannot fit.
    void expect(double bytes) const;

private:
    void* do_allocate(std::size_t bytes, std::size_t alignment) override;
    void do_deallocate(void* block, std::size_t bytes, std::size_t alignment) override;
    [[nodiscard]] bool do_is_equal(const memory_resource& other) const noexcept override {
        return this == &other;
    }

    std::uint64_t limit_;
    std::atomic<std::size_t> used_ = 0;
};

}  // namespace ratrun
