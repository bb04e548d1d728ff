#pragma once

#include <cstdint>
#include <deque>
#include <functional>
#include <stop_token>

#include "datasets/sieve.hpp"

namespace ratrun {

struct Sample {
    std::uint64_t number = 0;  ///< Counting the skipped ones.
    GenerateOptions recipe;    ///< Makes this maze alone.
    AnyMaze maze;
    Route route;
};

/// Numbered, solved mazes. Each depends only on the options and its number, in every release.
class Dataset {
public:
    /// `options.ends` may also be "random". Throws Error for impossible options.
    Dataset(GenerateOptions options, std::uint64_t skip, std::uint64_t count, Sieve sieve = {});

    [[nodiscard]] std::size_t count() const { return count_; }
    /// Of one maze's walls: rows and columns of tiles or, on another grid, of cells, and their
    /// sides.
    [[nodiscard]] std::vector<std::size_t> shape() const;
    /// The bytes of those.
    [[nodiscard]] std::size_t area() const { return area_; }

    using Visitor = std::function<void(std::size_t row, const Sample&)>;

    /// Visits the next `rows` samples, in any order and on several threads at once; `row` counts
    /// from 0. With no `threads` it takes all cores.
    void make_next(std::size_t rows, std::size_t threads, const std::stop_token& stop,
                   const Visitor& visit);

private:
    /// By its number in the plain data set, and unsolved.
    [[nodiscard]] Sample sample(std::uint64_t number, const std::stop_token& stop) const;
    void share_out(std::size_t rows, std::size_t threads, const std::stop_token& stop,
                   const std::function<void(std::size_t row)>& work) const;
    void sift(std::size_t rows, std::size_t threads, const std::stop_token& stop);

    GenerateOptions options_;
    std::uint64_t next_;
    std::size_t count_;
    std::uint64_t end_ = next_ + count_;
    std::size_t area_ = 1;
    Sieve sieve_;
    std::uint64_t tried_ = 0;
    std::uint64_t kept_ = 0;
    std::deque<std::uint64_t> chosen_;  // kept, and not yet made
};

/// Memory with a row for each sample, laid out as NumPy does it.
struct SampleArrays {
    std::uint8_t* walls;
    std::uint8_t* solutions;
    std::int32_t* starts;
    std::int32_t* goals;
    std::int32_t* steps;
    std::int64_t* seeds;

    void put(std::size_t row, const Sample& sample) const;
};

}  // namespace ratrun
