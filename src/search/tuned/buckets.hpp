#pragma once

#include <bit>
#include <cstdint>
#include <vector>

#include "maze/compiler.hpp"

namespace ratrun {

/// Dial's queue: a ring of lists, one for each whole number, where nothing is added below the
/// current one or more than `span` above it. Each list gives its newest first.
template <class Item>
class Buckets {
public:
    void restart(std::uint64_t lowest, std::size_t span) {
        for (; size_ > 0; ++current_) {
            size_ -= list(current_).size();
            list(current_).clear();
        }
        if (lists_.size() <= span) lists_.resize(std::bit_ceil(span + 1));
        mask_ = std::bit_ceil(span + 1) - 1;
        current_ = lowest;
    }

    RATRUN_INLINE void push(std::uint64_t number, Item item) {
        list(number).push_back(item);
        ++size_;
    }
    Item pop() {
        while (list(current_).empty()) ++current_;
        const Item item = list(current_).back();
        list(current_).pop_back();
        --size_;
        return item;
    }

    [[nodiscard]] bool empty() const { return size_ == 0; }
    /// The number of what was taken last.
    [[nodiscard]] std::uint64_t current() const { return current_; }

private:
    std::vector<Item>& list(std::uint64_t number) { return lists_[number & mask_]; }

    std::vector<std::vector<Item>> lists_;
    std::uint64_t mask_ = 0;
    std::uint64_t current_ = 0;
    std::size_t size_ = 0;
};

}  // namespace ratrun
