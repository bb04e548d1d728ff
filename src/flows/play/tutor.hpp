#pragma once

#include "flows/app.hpp"
#include "views/board.hpp"
#include "views/teaching.hpp"

namespace ratrun {

/// Shows a first visitor how to move, and anyone what a piece does. None of it stands in the way:
/// a move puts a card away.
class Tutor {
public:
    /// Begins with the pieces that this player has not met.
    explicit Tutor(App& app);

    void explain(const Piece& piece);
    /// Returns whether a card was up.
    bool dismiss();
    [[nodiscard]] std::optional<Element> card();

    [[nodiscard]] bool shows_ghost() const;
    void draw_ghost(Canvas& canvas, const Board& board) const;
    [[nodiscard]] bool moves() const;

private:
    void show_next();
    [[nodiscard]] double seconds() const;

    App& app_;
    std::vector<const Piece*> waiting_;
    const Piece* shown_ = nullptr;
    std::optional<PieceDemo> demo_;
    Time began_;
};

/// Null if there is none on that tile now.
const Piece* piece_on(const Game& game, Point tile);
std::string rule_of(const Piece& piece);

}  // namespace ratrun
