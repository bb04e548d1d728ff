#include "formats/npy.hpp"

#include <cstring>

#include "maze/grid_bits.hpp"
#include "maze/say.hpp"
#include "maze/words.hpp"

namespace ratrun {
namespace {

template <class Number>
std::string spell_element(const char* bytes) {
    Number number{};
    std::memcpy(&number, bytes, sizeof number);
    return spell(number);
}

struct ElementType {
    std::string_view name;
    std::string (*spell)(const char*);
};

constexpr std::array types{ElementType{"|b1", spell_element<std::uint8_t>},
                           ElementType{"|u1", spell_element<std::uint8_t>},
                           ElementType{"|i1", spell_element<std::int8_t>},
                           ElementType{"<i2", spell_element<std::int16_t>},
                           ElementType{"<i4", spell_element<std::int32_t>},
                           ElementType{"<i8", spell_element<std::int64_t>},
                           ElementType{"<u2", spell_element<std::uint16_t>},
                           ElementType{"<u4", spell_element<std::uint32_t>},
                           ElementType{"<u8", spell_element<std::uint64_t>},
                           ElementType{"<f4", spell_element<float>},
                           ElementType{"<f8", spell_element<double>}};

[[noreturn]] void refuse() {
    fail("this NumPy file is not a whole two-dimensional array of numbers");
}

}  // namespace

bool is_npy(std::string_view bytes) {
    return bytes.starts_with("\x93NUMPY");
}

std::string npy_as_text(std::string_view bytes) {
    constexpr std::size_t magic_and_length = 10;
    const std::size_t header_end = bytes.find('\n', magic_and_length);
    if (header_end == std::string_view::npos) refuse();
    // NumPy sorts the keys: descr, its value, fortran_order, its value, shape, rows, columns.
    const auto words =
        split(bytes.substr(magic_and_length, header_end - magic_and_length), " {}()':,");
    const ElementType* type = words.size() == 7 ? find_named(types, words[1]) : nullptr;
    if (type == nullptr) refuse();
    const std::int64_t height = parse_number<std::int64_t>(words[5]).value_or(0);
    const std::int64_t width = parse_number<std::int64_t>(words[6]).value_or(0);
    check_size(width, height);
    const std::int64_t element = type->name.back() - '0';
    const std::string_view data = bytes.substr(header_end + 1);
    if (std::ssize(data) != width * height * element) refuse();
    const bool by_columns = words[3] == "True";
    std::string text;
    for (std::int64_t y = 0; y < height; ++y) {
        for (std::int64_t x = 0; x < width; ++x) {
            text += type->spell(&data[(by_columns ? x * height + y : y * width + x) * element]);
            text += x + 1 < width ? ' ' : '\n';
        }
    }
    return text;
}

}  // namespace ratrun
