#include "maze/random.hpp"

#include <random>

namespace ratrun {

std::uint64_t fresh_seed() {
    return std::random_device{}() % 1'000'000'000;
}

}  // namespace ratrun
