#pragma once

#include <cstring>
#include <tuple>

#include "flows/tasks.hpp"
#include "maze/grid_bits.hpp"

/// Carries tasks and their results between the page and a worker as bytes. Both run the same
/// program, so a plain struct is just its members in order, and needs no code of its own.
namespace ratrun::web {

struct Anything {
    template <class T>
    operator T() const;
};

template <class T, class... Members>
constexpr std::size_t member_count() {
    if constexpr (requires { T{Members{}..., Anything{}}; })
        return member_count<T, Members..., Anything>();
    return sizeof...(Members);
}

#define RATRUN_MEMBERS(count, ...)                \
    if constexpr (member_count<T>() == (count)) { \
        auto& [__VA_ARGS__] = value;              \
        return std::tie(__VA_ARGS__);             \
    }

template <class T>
auto members_of(T& value) {
    RATRUN_MEMBERS(1, a)
    RATRUN_MEMBERS(2, a, b)
    RATRUN_MEMBERS(3, a, b, c)
    RATRUN_MEMBERS(4, a, b, c, d)
    RATRUN_MEMBERS(5, a, b, c, d, e)
    RATRUN_MEMBERS(6, a, b, c, d, e, f)
    RATRUN_MEMBERS(7, a, b, c, d, e, f, g)
    RATRUN_MEMBERS(8, a, b, c, d, e, f, g, h)
    RATRUN_MEMBERS(9, a, b, c, d, e, f, g, h, i)
    RATRUN_MEMBERS(10, a, b, c, d, e, f, g, h, i, j)
    RATRUN_MEMBERS(11, a, b, c, d, e, f, g, h, i, j, k)
    RATRUN_MEMBERS(12, a, b, c, d, e, f, g, h, i, j, k, l)
    RATRUN_MEMBERS(13, a, b, c, d, e, f, g, h, i, j, k, l, m)
    RATRUN_MEMBERS(14, a, b, c, d, e, f, g, h, i, j, k, l, m, n)
}

#undef RATRUN_MEMBERS

/// Writes values, or reads them back in the same order.
class Archive {
public:
    Archive() = default;
    explicit Archive(std::string bytes) : bytes_(std::move(bytes)), reads_(true) {}

    [[nodiscard]] std::string& bytes() { return bytes_; }

    template <class T>
    void pass(T& value) {
        if constexpr (std::is_trivially_copyable_v<T>) {
            raw(&value, sizeof value);
        } else {
            pass_parts(value);
        }
    }

private:
    void raw(void* data, std::size_t size) {
        if (!reads_) bytes_.append(static_cast<char*>(data), size);
        if (reads_ && size > 0) std::memcpy(data, &bytes_[next_], size);
        next_ += size;
    }

    template <class T>
    T passed(T value) {
        pass(value);
        return value;
    }

    template <class T>
    void pass_parts(T& value) {
        if constexpr (requires { value.resize(0); }) {
            value.resize(passed(value.size()));
            if constexpr (std::is_trivially_copyable_v<typename T::value_type>) {
                raw(value.data(), value.size() * sizeof value[0]);
            } else {
                for (auto& item : value) pass(item);
            }
        } else if constexpr (requires { std::tuple_size<T>::value; }) {
            std::apply([this](auto&... parts) { (this->pass(parts), ...); }, value);
        } else {
            auto members = members_of(value);
            pass_parts(members);
        }
    }

    template <class T>
    void pass_parts(std::optional<T>& value) {
        if (!passed(value.has_value())) return;
        if (reads_) value.emplace();
        pass(*value);
    }

    template <class T>
    void pass_parts(std::shared_ptr<const T>& value) {
        if (!passed(value != nullptr)) return;
        if (reads_) value = std::make_shared<T>();
        pass(const_cast<T&>(*value));
    }

    template <class... Kinds>
    void pass_parts(std::variant<Kinds...>& value) {
        const std::size_t wanted = passed(value.index());
        std::size_t index = 0;
        ((reads_ && index++ == wanted ? (void)value.template emplace<Kinds>() : void()), ...);
        std::visit([this](auto& held) { this->pass(held); }, value);
    }

    void pass_parts(Grid& grid) {
        const Point size = passed(Point{grid.width(), grid.height()});
        if (size.x == 0) return;
        if (reads_) grid = Grid(size.x, size.y);
        raw(GridBits::row(grid, 0), GridBits::row_words(grid) * size.y * sizeof(std::uint64_t));
    }

    void pass_parts(CellMaze& maze) {
        const CellGrid grid = passed(maze.grid());
        if (grid.width == 0) return;
        if (reads_) maze = CellMaze(grid);
        auto parts = std::tie(CellBits::all(maze), maze.start, maze.goal);
        pass_parts(parts);
    }

    void pass_parts(AnyMaze& maze) {
        auto parts = std::tie(static_cast<Maze&>(maze), maze.cells);
        pass_parts(parts);
    }

    void pass_parts(Bitmap& bitmap) {
        const Point size = passed(Point{bitmap.width, bitmap.height});
        if (reads_) bitmap = Bitmap::of_size(size.x, size.y);
        raw(bitmap.data.get(), bitmap.pixels().size_bytes());
    }

    void pass_parts(Timeline& timeline) {
        auto parts = timeline.members();
        pass_parts(parts);
    }

    // Callbacks stay behind; a task sets its own.
    template <class Signature>
    void pass_parts(std::function<Signature>& /*callback*/) {}
    void pass_parts(Control& /*control*/) {}

    std::string bytes_;
    std::size_t next_ = 0;
    bool reads_ = false;
};

}  // namespace ratrun::web
