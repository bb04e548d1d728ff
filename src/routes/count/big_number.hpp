#pragma once

#include <functional>
#include <vector>

#include <boost/multiprecision/cpp_int.hpp>

#include "routes/count/budget.hpp"

namespace ratrun {

using BigNumber = boost::multiprecision::number<boost::multiprecision::cpp_int_backend<>,
                                                boost::multiprecision::et_off>;

/// Coefficients, lowest power first.
using Polynomial = std::vector<BigNumber>;

/// Calls `pause` now and then, which may throw to stop.
Polynomial product_of(std::vector<Polynomial> factors, const Budget& budget,
                      const std::function<void()>& pause);

}  // namespace ratrun
