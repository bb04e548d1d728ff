#pragma once

#include <algorithm>
#include <cstdint>
#include <map>
#include <tuple>

#include "maze/limits.hpp"

namespace ratrun {

/// The layers and sprites that a Canvas keeps as pixels. The longest unused go first.
template <class Picture>
class PictureCache {
public:
    /// Calls `make()` unless it has this picture at this size.
    const Picture& get(std::uint64_t key, int width, int height, const auto& make) {
        const Key full{key, width, height};
        auto entry = entries_.find(full);
        if (entry == entries_.end()) {
            Picture made = make();
            for (bytes_ += bytes_of(full); bytes_ > most_bytes && !entries_.empty();) {
                const auto oldest = std::ranges::min_element(
                    entries_, {}, [](const auto& each) { return each.second.used; });
                bytes_ -= bytes_of(oldest->first);
                entries_.erase(oldest);
            }
            entry = entries_.emplace(full, Entry{std::move(made)}).first;
        }
        entry->second.used = ++uses_;
        return entry->second.picture;
    }

private:
    using Key = std::tuple<std::uint64_t, int, int>;
    struct Entry {
        Picture picture;
        std::uint64_t used = 0;
    };

    /// Several screens of 4K.
    static constexpr std::int64_t most_bytes = (limits::in_browser ? 80 : 160) << 20;

    static std::int64_t bytes_of(const Key& key) {
        return 4096 + std::int64_t{4} * std::get<1>(key) * std::get<2>(key);
    }

    std::map<Key, Entry> entries_;
    std::int64_t bytes_ = 0;
    std::uint64_t uses_ = 0;
};

}  // namespace ratrun
