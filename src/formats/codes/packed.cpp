#include "formats/codes/packed.hpp"

#include <boost/crc.hpp>

#include "maze/geometry.hpp"
#include "maze/say.hpp"
#include "maze/words.hpp"

namespace ratrun {
namespace {

constexpr std::string_view code_alphabet =
    "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";
constexpr std::size_t check_letters = 5;

std::string checksum(std::string_view text) {
    boost::crc_32_type crc;
    crc.process_bytes(text.data(), text.size());
    std::string check;
    for (std::size_t i = 0; i < check_letters; ++i)
        check += code_alphabet[crc.checksum() >> 6 * i & 63];
    return check;
}

[[noreturn]] void refuse_code() {
    fail("this code is damaged or cut short; copy all of it again");
}

}  // namespace

void Packer::bits(std::uint32_t value, int count) {
    for (int i = 0; i < count; ++i) bits_.push_back((value >> i & 1) != 0);
}

void Packer::number(std::uint32_t value) {
    for (; value >= 16; value >>= 4) bits(value % 16 + 16, 5);
    bits(value, 5);
}

void Packer::point(Point p) {
    number(p.x);
    number(p.y);
}

void Packer::grid(const Grid& walls) {
    point({walls.width(), walls.height()});
    for (int y = 0; y < walls.height(); ++y) {
        for (int x = 0; x < walls.width(); ++x) bits_.push_back(walls.is_wall({x, y}));
    }
}

std::string Packer::code(std::string_view kind) const {
    std::string text((bits_.size() + 5) / 6, 0);
    for (std::size_t i = 0; i < bits_.size(); ++i)
        text[i / 6] |= static_cast<int>(bits_[i]) << i % 6;
    for (char& letter : text) letter = code_alphabet[letter];
    return std::string(kind) + ':' + text + checksum(text);
}

Unpacker::Unpacker(std::string_view code) {
    if (code.size() > most_code_letters)
        fail("a code or a link may have up to {} letters", most_code_letters);
    std::string text(code.substr(code.find(':') + 1));
    // Mail programs wrap long lines.
    std::erase_if(text, [](char letter) { return contains(blanks, letter); });
    const std::string content = text.substr(0, text.size() - std::min(text.size(), check_letters));
    if (text != content + checksum(content) ||
        content.find_first_not_of(code_alphabet) != std::string::npos)
        refuse_code();
    for (const char letter : content) {
        for (int i = 0; i < 6; ++i) bits_.push_back((code_alphabet.find(letter) >> i & 1) != 0);
    }
}

std::uint32_t Unpacker::bits(int count) {
    if (next_ + count > bits_.size()) refuse_code();
    std::uint32_t value = 0;
    for (int i = 0; i < count; ++i) value |= static_cast<std::uint32_t>(bits_[next_++]) << i;
    return value;
}

int Unpacker::number(int most) {
    std::int64_t value = 0;
    for (int shift = 0; shift < 32; shift += 4) {
        value |= std::int64_t{bits(4)} << shift;
        if (value > most) break;
        if (bits(1) == 0) return static_cast<int>(value);
    }
    refuse_code();
}

Point Unpacker::point(const Grid& within) {
    return {number(within.width() - 1), number(within.height() - 1)};
}

Grid Unpacker::grid() {
    const Point size{number(max_side), number(max_side)};
    if (std::size_t{1} * size.x * size.y > bits_.size()) refuse_code();
    Grid walls(size.x, size.y);
    for (int y = 0; y < size.y; ++y) {
        for (int x = 0; x < size.x; ++x) walls.set_wall({x, y}, bits(1) != 0);
    }
    return walls;
}

bool is_packed(std::string_view code, std::string_view kind) {
    return lower_case(trim(code).substr(0, kind.size() + 1)) == std::string(kind) + ':';
}

std::string pack_maze(const Maze& maze) {
    if (area(maze.grid) > 6 * most_code_letters) return {};
    Packer packer;
    packer.grid(maze.grid);
    packer.bits(maze.unit == Unit::cell ? 1 : 0, 1);
    packer.point(maze.start);
    packer.number(maze.goals.size());
    for (const Point goal : maze.goals) packer.point(goal);
    const std::string code = packer.code("maze");
    // A link needs room for its options too.
    return code.size() + 4000 <= most_code_letters ? code : "";
}

Maze unpack_maze(std::string_view code) {
    Unpacker unpacker(code);
    Maze maze{unpacker.grid()};
    maze.unit = unpacker.bits(1) != 0 ? Unit::cell : Unit::tile;
    maze.start = unpacker.point(maze.grid);
    maze.goals.resize(unpacker.number(most_code_letters));
    for (Point& goal : maze.goals) goal = unpacker.point(maze.grid);
    return maze;
}

}  // namespace ratrun
