#include "support/mazes.hpp"

namespace ratrun {
namespace {

using testing::HasSubstr;

TEST(Code, RoundTrips) {
    for (const char* code : {"prim:20x15:42", "prim:1x2:18446744073709551615",
                             "prim:9x9:0:loops=2.5", "prim:9x9:0:loops=0.07"}) {
        EXPECT_EQ(to_code(parse_code(code)), code);
    }
    EXPECT_EQ(to_code(parse_code(" PRIM：20X15：42 ")), "prim:20x15:42");
}

TEST(Code, NamesWhatIsWrong) {
    const std::map<std::string, std::string> causes{
        {"prim:20x15", "looks like"},           {"prom:2x2:1", "unknown generator 'prom'"},
        {"prim:1x1:1", "impossible"},           {"prim:16384x2:1", "impossible"},
        {"prim:axb:1", "not a size"},           {"prim:2x2:-1", "not a seed"},
        {"prim:2x2:1:loops=101", "percentage"}, {"prim:2x2:1:loops=nan", "percentage"},
        {"prim:2x2:1:hex", "unknown part"}};
    for (const auto& entry : causes)
        EXPECT_THAT(error_of([&] { (void)parse_code(entry.first); }), HasSubstr(entry.second));
}

}  // namespace
}  // namespace ratrun
