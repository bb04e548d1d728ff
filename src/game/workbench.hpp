#pragma once

#include <optional>

#include "game/level_file.hpp"

namespace ratrun {

/// The level that is being made, with its history. It is always one that can be played.
class Workbench {
public:
    static constexpr char patrol = 'T';

    /// With a blank board.
    Workbench();

    [[nodiscard]] const LevelFile& draft() const { return history_[now_].file; }
    /// The level as it was before it was made smaller. Growing it again brings back what was cut.
    [[nodiscard]] const std::optional<Level>& uncut() const { return history_[now_].uncut; }
    /// Each `replace` and `clear` begins another.
    [[nodiscard]] int sheet() const { return history_[now_].sheet; }
    [[nodiscard]] bool is_blank() const;

    /// The edits from here to the next stroke are undone together.
    void begin_stroke() { in_stroke_ = false; }
    // Each throws Error, and changes nothing, where the result could not be played.
    /// A level file's symbol or `patrol`. A patrol grows while each tile is next to the last, and
    /// goes round if it comes back to its first.
    void paint(Point tile, char symbol);
    void resize(Point size);
    void describe(std::string title, std::string tip);
    void replace(LevelFile file, std::optional<Level> uncut = {});
    void clear();

    void undo() { travel(-1); }
    void redo() { travel(1); }

private:
    struct Version {
        LevelFile file;
        std::optional<Level> uncut{};
        int sheet = 0;
    };

    void keep(LevelFile file) { add({std::move(file), uncut(), sheet()}); }
    void add(Version version);
    void travel(int steps);
    [[nodiscard]] std::vector<Point> path_with(Point tile, Level& level) const;

    std::vector<Version> history_;
    int sheets_ = 0;
    std::size_t now_ = 0;
    bool in_stroke_ = false;
    std::vector<Point> path_;  // of the patrol that is being drawn
};

}  // namespace ratrun
