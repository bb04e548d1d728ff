#include "routes/count/big_number.hpp"

#include "support/mazes.hpp"

namespace ratrun {
namespace {

TEST(Polynomials, TheTransformAgreesWithLongMultiplication) {
    std::mt19937_64 dice(1);
    for (int round = 0; round < 30; ++round) {
        std::vector<Polynomial> factors{Polynomial(25 + dice() % 60), Polynomial(25 + dice() % 60)};
        for (Polynomial& factor : factors) {
            // All ones give the largest sums and the longest carries.
            for (BigNumber& term : factor)
                term = (BigNumber(round % 2 == 0 ? 1 : dice()) << 17 * (round + 1)) - 1;
            factor[3] = 0;
        }
        Polynomial expected(factors[0].size() + factors[1].size() - 1);
        for (std::size_t i = 0; i < factors[0].size(); ++i) {
            for (std::size_t j = 0; j < factors[1].size(); ++j)
                expected[i + j] += factors[0][i] * factors[1][j];
        }
        ASSERT_TRUE(product_of(factors, Budget(0), [] {}) == expected) << round;
    }
}

}  // namespace
}  // namespace ratrun
