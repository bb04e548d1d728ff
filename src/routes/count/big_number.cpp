// Long polynomials are multiplied by a number-theoretic transform: their coefficients are cut into
// digits and laid side by side (Kronecker substitution), and the two rows of digits are convolved.

#include "routes/count/big_number.hpp"

#include <algorithm>
#include <bit>

#include "maze/compiler.hpp"

namespace ratrun {
namespace {

using Digits = std::vector<std::uint64_t>;
using Wide = Uint128;

/// 2^64 - 2^32 + 1 has roots of unity of every order up to 2^32, and needs no division to reduce
/// by.
constexpr std::uint64_t prime = 0xFFFFFFFF00000001;
constexpr std::uint64_t generator = 7;

std::uint64_t minus(std::uint64_t a, std::uint64_t b) {
    return a - b + (prime & (0 - std::uint64_t{a < b}));
}

std::uint64_t plus(std::uint64_t a, std::uint64_t b) {
    return minus(a, prime - b);
}

std::uint64_t times(std::uint64_t a, std::uint64_t b) {
    const Wide product = Wide{a} * b;
    const auto low = static_cast<std::uint64_t>(product);
    const auto high = static_cast<std::uint64_t>(product >> 64);
    // 2^64 is 2^32 - 1 here, and 2^96 is -1.
    return plus(minus(low >= prime ? low - prime : low, high >> 32),
                (high & 0xFFFFFFFF) * 0xFFFFFFFF);
}

std::uint64_t power(std::uint64_t base, std::uint64_t exponent) {
    std::uint64_t result = 1;
    for (; exponent > 0; exponent /= 2, base = times(base, base)) {
        if (exponent % 2 == 1) result = times(result, base);
    }
    return result;
}

/// The twist of each block of a transform, at any level: roots of unity in bit-reversed order.
Digits twists_for(std::size_t size, bool inverse) {
    Digits twists{1};
    twists.reserve(size / 2);
    while (twists.size() < size / 2) {
        const std::uint64_t share = (prime - 1) / (4 * twists.size());
        const std::uint64_t root = power(generator, inverse ? prime - 1 - share : share);
        for (std::size_t i = 0, count = twists.size(); i < count; ++i)
            twists.push_back(times(twists[i], root));
    }
    return twists;
}

void transform(Digits& row, bool inverse, const std::function<void()>& pause) {
    const Digits twists = twists_for(row.size(), inverse);
    for (std::size_t level = 1; level < row.size(); level *= 2) {
        const std::size_t half = inverse ? level : row.size() / 2 / level;
        for (std::size_t block = 0; 2 * half * block < row.size(); ++block) {
            for (std::size_t i = 2 * half * block; i < 2 * half * block + half; ++i) {
                const std::uint64_t a = row[i];
                const std::uint64_t b =
                    inverse ? row[i + half] : times(row[i + half], twists[block]);
                row[i] = plus(a, b);
                row[i + half] = inverse ? times(minus(a, b), twists[block]) : minus(a, b);
            }
        }
        pause();
    }
}

std::size_t most_bits(const Polynomial& polynomial) {
    return msb(std::ranges::max(polynomial)) + 1;
}

Polynomial by_transform(const Polynomial& a, const Polynomial& b, const Budget& budget,
                        const std::function<void()>& pause) {
    const std::size_t terms = a.size() + b.size() - 1;
    const std::size_t bits = most_bits(a) + most_bits(b);
    // As wide as keeps every sum of products below the prime.
    const unsigned digit_bits =
        (63 - std::bit_width(std::uint64_t{terms} * (bits / 16 + 2) / 2)) / 2;
    const std::size_t pitch = bits / digit_bits + 2;
    budget.expect(5.0 * sizeof(std::uint64_t) * terms * pitch);
    const auto transformed = [&](const Polynomial& polynomial) {
        Digits row(std::bit_ceil(terms * pitch));
        for (std::size_t i = 0; i < polynomial.size(); ++i)
            export_bits(polynomial[i], &row[i * pitch], digit_bits, false);
        transform(row, false, pause);
        return row;
    };
    Digits row = transformed(a);
    const std::uint64_t scale = power(row.size(), prime - 2);
    std::ranges::transform(row, transformed(b), row.begin(),
                           [=](auto x, auto y) { return times(times(x, y), scale); });
    transform(row, true, pause);

    Polynomial product(terms);
    Digits digits;
    for (std::size_t term = 0; term < terms; ++term) {
        digits.clear();
        for (Wide carry = 0; digits.size() < pitch || carry != 0; carry >>= digit_bits) {
            carry += digits.size() < pitch ? row[term * pitch + digits.size()] : 0;
            digits.push_back(static_cast<std::uint64_t>(carry) &
                             ((std::uint64_t{1} << digit_bits) - 1));
        }
        import_bits(product[term], digits.begin(), digits.end(), digit_bits, false);
    }
    return product;
}

Polynomial term_by_term(const Polynomial& a, const Polynomial& b,
                        const std::function<void()>& pause) {
    Polynomial product(a.size() + b.size() - 1);
    for (std::size_t i = 0; i < a.size(); ++i) {
        for (std::size_t j = 0; j < b.size() && a[i] != 0; ++j) product[i + j] += a[i] * b[j];
        pause();
    }
    return product;
}

}  // namespace

Polynomial product_of(std::vector<Polynomial> factors, const Budget& budget,
                      const std::function<void()>& pause) {
    constexpr std::size_t few_terms = 24;
    // In pairs, so that the long multiplications are few.
    for (std::size_t gap = 1; gap < factors.size(); gap *= 2) {
        for (std::size_t i = 0; i + gap < factors.size(); i += 2 * gap) {
            const Polynomial other = std::move(factors[i + gap]);
            factors[i] = std::min(factors[i].size(), other.size()) <= few_terms
                             ? term_by_term(factors[i], other, pause)
                             : by_transform(factors[i], other, budget, pause);
        }
    }
    return std::move(factors[0]);
}

}  // namespace ratrun
