#include "formats/binary/npy.hpp"

#include <algorithm>
#include <bit>
#include <cmath>
#include <ostream>

#include "maze/grid_bits.hpp"
#include "maze/say.hpp"
#include "maze/words.hpp"

namespace ratrun {
namespace {

[[noreturn]] void refuse() {
    fail("this NumPy file is not a whole two-dimensional array of numbers");
}

std::uint64_t unsigned_from(std::string_view bytes, bool big_endian) {
    std::uint64_t bits = 0;
    for (std::size_t i = 0; i < bytes.size(); ++i)
        bits = bits << 8 | static_cast<std::uint8_t>(bytes[big_endian ? i : bytes.size() - 1 - i]);
    return bits;
}

double half_from(std::uint64_t bits) {
    const int exponent = static_cast<int>(bits >> 10 & 31);
    const auto fraction = static_cast<double>(bits & 1023);
    const double size = exponent == 31  ? NAN
                        : exponent == 0 ? std::ldexp(fraction, -24)
                                        : std::ldexp(1024 + fraction, exponent - 25);
    return (bits >> 15) != 0 ? -size : size;
}

/// NumPy's long double is x86's 80 bits with padding, or elsewhere a quadruple. Only in the first
/// is the top bit of the lowest eight bytes set in a small whole number.
double long_double_from(std::string_view given, bool big_endian) {
    std::string bytes(given);
    if (big_endian) std::ranges::reverse(bytes);
    const std::uint64_t low = unsigned_from(std::string_view(bytes).substr(0, 8), false);
    const std::uint64_t high = unsigned_from(std::string_view(bytes).substr(8), false);
    const auto scaled = [](double fraction, std::uint64_t top) {
        return std::ldexp((top & 0x8000) != 0 ? -fraction : fraction,
                          static_cast<int>(top & 0x7FFF) - 16383);
    };
    if (low >> 63 != 0) return scaled(std::ldexp(static_cast<double>(low), -63), high);
    // x86's zero is followed by padding that was never cleared.
    const bool is_quadruple =
        std::abs(static_cast<int>(high >> 48 & 0x7FFF) - 16383) < 32 && (high & 0xFFFF) == 0;
    return is_quadruple ? scaled(1 + std::ldexp(static_cast<double>(high << 16), -64), high >> 48)
                        : 0;
}

struct ElementType {
    char kind = 0;
    std::size_t size = 0;
    bool big_endian = false;

    /// Takes a description such as "<i4".
    explicit ElementType(std::string_view name) {
        big_endian = name.starts_with('>');
        name = name.substr(std::min(name.find_first_not_of("<>|="), name.size()));
        if (name.empty()) refuse();
        kind = name[0];
        size = parse_number<std::size_t>(name.substr(1)).value_or(0);
        const std::size_t part = kind == 'c' ? size / 2 : size;
        const bool is_whole =
            (kind == 'b' || kind == 'i' || kind == 'u') && std::has_single_bit(size) && size <= 8;
        const bool is_real = (kind == 'f' || (kind == 'c' && size % 2 == 0)) &&
                             (part == 2 || part == 4 || part == 8 || part == 12 || part == 16);
        if (!is_whole && !is_real) refuse();
    }

    [[nodiscard]] double real_from(std::string_view bytes) const {
        if (bytes.size() > 8) return long_double_from(bytes, big_endian);
        const std::uint64_t bits = unsigned_from(bytes, big_endian);
        if (bytes.size() == 2) return half_from(bits);
        return bytes.size() == 4 ? std::bit_cast<float>(static_cast<std::uint32_t>(bits))
                                 : std::bit_cast<double>(bits);
    }

    [[nodiscard]] double value_of(std::string_view bytes) const {
        if (kind == 'f') return real_from(bytes);
        if (kind == 'c')
            return real_from(bytes.substr(size / 2)) == 0 ? real_from(bytes.substr(0, size / 2))
                                                          : NAN;
        const std::uint64_t bits = unsigned_from(bytes, big_endian);
        if (kind == 'b') return bits != 0 ? 1 : 0;
        const std::size_t spare = 64 - 8 * size;
        return kind == 'u' ? static_cast<double>(bits)
                           : static_cast<double>(static_cast<std::int64_t>(bits << spare) >> spare);
    }
};

/// What follows a key of the header's dictionary.
std::string_view value_of(std::string_view header, std::string_view key) {
    const std::size_t colon = header.find(':', header.find(key));
    if (colon == std::string_view::npos) refuse();
    const std::string_view rest = trim(header.substr(colon + 1));
    return trim(rest.substr(0, rest.find_first_of(rest.starts_with('(') ? ")" : ",}")), " ('\"");
}

/// Rows and columns. Further axes of length one, as a picture's single channel, do no harm.
Point size_in(std::string_view shape) {
    std::vector<std::int64_t> axes;
    for (const std::string_view axis : split(shape, " ,L"))
        axes.push_back(parse_number<std::int64_t>(axis).value_or(0));
    while (axes.size() > 2 && std::ranges::count(axes, 1) > 0)
        axes.erase(std::ranges::find(axes, 1));
    if (axes.size() != 2) refuse();
    check_size(axes[1], axes[0]);
    return {static_cast<int>(axes[1]), static_cast<int>(axes[0])};
}

}  // namespace

bool is_npy(std::string_view bytes) {
    return bytes.starts_with("\x93NUMPY");
}

std::string npy_header(std::string_view type, const std::vector<std::size_t>& shape) {
    // With the ten bytes before it, the header fills a multiple of 64.
    constexpr char header_size = 118;
    std::string header = std::string("{'descr': '") +
                         (std::endian::native == std::endian::little ? '<' : '>') +
                         std::string(type) + "', 'fortran_order': False, 'shape': (";
    for (const std::size_t length : shape) header += spell(length) + ", ";
    header += "), }";
    header.resize(header_size - 1, ' ');
    return std::string("\x93NUMPY\1") + '\0' + header_size + '\0' + header + '\n';
}

void write_npy(std::ostream& out, std::span<const double> values, int width) {
    out << npy_header("f8", {values.size() / width, static_cast<std::size_t>(width)});
    out.write(reinterpret_cast<const char*>(values.data()),
              static_cast<std::streamsize>(values.size_bytes()));
}

std::string npy_as_text(std::string_view bytes) {
    constexpr std::size_t version_at = 6;
    if (bytes.size() < 12) refuse();
    const std::size_t header_at = bytes[version_at] == 1 ? 10 : 12;
    const std::uint64_t length = unsigned_from(bytes.substr(8, header_at - 8), false);
    if (length > bytes.size() - header_at) refuse();
    const std::string_view header = bytes.substr(header_at, length);
    const std::string_view data = bytes.substr(header_at + length);
    const ElementType type(value_of(header, "descr"));
    const auto [width, height] = size_in(value_of(header, "shape"));
    if (data.size() != std::uint64_t{type.size} * width * height) refuse();
    const bool by_columns = value_of(header, "fortran_order") == "True";
    std::string text;
    for (int y = 0; y < height; ++y) {
        for (int x = 0; x < width; ++x) {
            const std::size_t index = by_columns ? x * height + y : y * width + x;
            const double value = type.value_of(data.substr(index * type.size, type.size));
            value == 0 || value == 1 ? text += value == 0 ? '0' : '1' : text += spell(value);
            text += x + 1 < width ? ' ' : '\n';
        }
    }
    return text;
}

}  // namespace ratrun
