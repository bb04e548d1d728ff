#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>
#include <cstring>
#include <vector>

#include "routes/count/frontier.hpp"

namespace ratrun {

using Word = std::uint64_t;
inline constexpr std::size_t word_bits = 64;
using Words = std::pmr::vector<Word>;

/// A record is a key and then `terms` counts, one for each length, of `limbs` words each.
struct Layout {
    static constexpr std::size_t key_words = 2;

    std::size_t limbs = 1;
    std::size_t terms = 1;

    [[nodiscard]] std::size_t words() const { return key_words + limbs * terms; }
};

/// Adds two long numbers, lowest word first.
inline void add_words(Word* sum, const Word* more, std::size_t count) {
    Word carry = 0;
    for (std::size_t i = 0; i < count; ++i) {
        const Word partial = sum[i] + more[i];
        sum[i] = partial + carry;
        carry = Word{partial < more[i]} | Word{sum[i] < carry};
    }
}

inline Key key_of(const Word* record) {
    return Key{record[1]} << 64 | record[0];
}

inline void set_key(Word* record, const Key& key) {
    record[0] = static_cast<Word>(key & UINT64_MAX);
    record[1] = static_cast<Word>(key >> 64);
}

inline std::uint64_t hash_of(Key key) {
    const std::uint64_t mixed = static_cast<std::uint64_t>(key) * 0x9E3779B97F4A7C15;
    return (mixed ^ mixed >> 32 ^ static_cast<std::uint64_t>(key >> 64)) * 0xBF58476D1CE4E5B9;
}

/// Records side by side, with a flat hash index that merges equal keys.
class StateTable {
public:
    StateTable(Layout layout, Budget& budget)
        : layout_(layout), words_(layout.words()), records_(&budget), index_(&budget) {}

    [[nodiscard]] std::size_t size() const { return size_; }
    [[nodiscard]] Word* record(std::size_t i) { return records_.data() + i * words_; }

    void clear(std::size_t expected) {
        size_ = 0;
        index(std::bit_ceil(4 * expected + 16));
    }

    /// A new record, unset, that the index does not know.
    Word* append() {
        if ((size_ + 1) * words_ > records_.size())
            records_.resize((size_ + size_ / 2 + 1) * words_);
        return record(size_++);
    }

    /// Adds the counts of another record to those of `key`, each `shift` terms further on.
    void add(Key key, const Word* from, std::size_t shift) {
        const std::size_t skipped = Layout::key_words + shift * layout_.limbs;
        const std::size_t length = words_ - skipped;
        std::uint32_t& place = find(key);
        if (place != 0) {
            // No count overflows its limbs, so one long addition does them all.
            Word* const sum = record(place - 1) + skipped;
            add_words(sum, from + Layout::key_words, length);
            return;
        }
        Word* const fresh = append();
        place = size_;
        set_key(fresh, key);
        if (shift > 0) std::fill(fresh + Layout::key_words, fresh + skipped, 0);
        std::memcpy(fresh + skipped, from + Layout::key_words, length * sizeof(Word));
        if (2 * size_ > index_.size()) index(2 * index_.size());
    }

private:
    std::uint32_t& find(Key key) {
        std::size_t at = hash_of(key) >> hash_shift_;
        while (index_[at] != 0 && key_of(record(index_[at] - 1)) != key)
            at = (at + 1) & (index_.size() - 1);
        return index_[at];
    }

    void index(std::size_t places) {
        index_.assign(places, 0);
        hash_shift_ = 64 - std::countr_zero(places);
        for (std::size_t i = 0; i < size_; ++i) find(key_of(record(i))) = i + 1;
    }

    Layout layout_;
    std::size_t words_;
    Words records_;
    std::size_t size_ = 0;
    std::pmr::vector<std::uint32_t> index_;  // a record's number plus one
    int hash_shift_ = 0;
};

/// Records in small chunks, so that memory comes and goes as a pass moves along.
class Pile {
public:
    void push(const Word* record, std::size_t words, Budget& budget) {
        // One size of chunk, whatever the record, leaves the heap without gaps.
        constexpr std::size_t chunk_words = 512;
        if (chunks_.empty() || used_ + words > chunks_.back().size()) {
            chunks_.emplace_back(std::max(chunk_words, words), &budget);
            used_ = 0;
        }
        std::memcpy(&chunks_.back()[used_], record, words * sizeof(Word));
        used_ += words;
    }

    /// Hands over each record, and frees it.
    void drain(std::size_t words, const auto& take) {
        for (; !chunks_.empty(); chunks_.pop_back()) {
            for (std::size_t at = 0; at < used_; at += words) take(&chunks_.back()[at]);
            used_ = chunks_.back().size() / words * words;
        }
    }

private:
    std::vector<Words> chunks_;
    std::size_t used_ = 0;  // words of the last chunk
};

}  // namespace ratrun
