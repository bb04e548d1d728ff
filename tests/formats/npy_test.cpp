#include "formats/binary/npy.hpp"

#include "support/mazes.hpp"

namespace ratrun {
namespace {

using namespace std::string_literals;
using testing::HasSubstr;

std::string npy(int version, const std::string& header, const std::string& data) {
    std::string length(version == 1 ? 2 : 4, '\0');
    length[0] = static_cast<char>(header.size());
    return "\x93NUMPY"s + static_cast<char>(version) + '\0' + length + header + data;
}

std::string header_of(const std::string& type, const std::string& order = "False",
                      const std::string& shape = "2, 3") {
    return "{'descr': '" + type + "', 'fortran_order': " + order + ", 'shape': (" + shape +
           "), }\n";
}

TEST(NumpyFiles, EveryVersionByteOrderAndNumberType) {
    // The bytes of 1, lowest first.
    const std::map<std::string, std::string> ones{
        {"b1", "\1"},
        {"i1", "\1"},
        {"u2", "\1\0"s},
        {"i4", "\1\0\0\0"s},
        {"u8", "\1\0\0\0\0\0\0\0"s},
        {"f2", "\0\x3C"s},
        {"f4", "\0\0\x80\x3F"s},
        {"f8", "\0\0\0\0\0\0\xF0\x3F"s},
        {"f16", "\0\0\0\0\0\0\0\x80\xFF\x3F\0\0\0\0\0\0"s},
        {"c8", "\0\0\x80\x3F\0\0\0\0"s}};
    for (const auto& [type, little] : ones) {
        std::string big = little;
        std::reverse(big.begin(), type == "c8" ? big.begin() + 4 : big.end());
        for (const int version : {1, 2, 3}) {
            for (const auto& [order, one] : {std::pair{"<", little}, {">", big}}) {
                std::string data(6 * one.size(), '\0');
                data.replace(one.size(), one.size(), one);
                EXPECT_EQ(npy_as_text(npy(version, header_of(order + type), data)),
                          "0 1 0\n0 0 0\n")
                    << order << type;
            }
        }
    }
}

TEST(NumpyFiles, OrderShapeAndSign) {
    const std::string data = "\0\xFF\0\0\0\0"s;
    EXPECT_EQ(npy_as_text(npy(1, header_of("|i1", "True"), data)), "0 0 0\n-1 0 0\n");
    EXPECT_EQ(npy_as_text(npy(1, header_of("|u1", "False", "2L, 3L, 1L"), data)),
              "0 255 0\n0 0 0\n");
    for (const std::string& file :
         {npy(1, header_of("|u1"), data.substr(1)), npy(1, header_of("|O"), data),
          npy(1, header_of("|u1", "False", "6,"), data), "\x93NUMPY\2\0\xFF\xFF\xFF\xFF{"s})
        EXPECT_THAT(error_of([&] { npy_as_text(file); }), HasSubstr("whole"));
}

}  // namespace
}  // namespace ratrun
