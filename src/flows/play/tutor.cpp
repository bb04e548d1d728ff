#include "flows/play/tutor.hpp"

#include "game/campaign.hpp"
#include "game/dashes.hpp"

namespace ratrun {
namespace {

using namespace ui;

/// After that the pictures stand still, so that an idle screen costs nothing.
constexpr double moving_seconds = 30;

const Piece& piece_with(char symbol) {
    return *std::ranges::find(pieces, symbol, &Piece::symbol);
}

bool has_met(App& app, const Piece& piece) {
    for (int number = 1; number <= std::ssize(campaign()); ++number) {
        if (app.game().progress().best_of(Mode::campaign, number) != nullptr &&
            std::ranges::count(pieces_in(campaign()[number - 1].level), &piece) > 0)
            return true;
    }
    return app.player().met.find(piece.symbol) != std::string::npos;
}

/// What `draw_intents` puts on the floor for it.
std::string marks_of(const Piece& piece) {
    if (piece.symbol == 'F' || piece.symbol == 'C')
        return phrase(
            "It lands in the frame whose arrow is your move; a dot is for waiting. A cross marks a step that gets you caught.");
    if (piece.symbol == 'P') return phrase("The dotted line is what it watches.");
    return piece.has(Piece::chases) || &piece == &patrol_piece
               ? phrase("The red arrow shows where it goes next.")
               : "";
}

}  // namespace

const Piece* piece_on(const Game& game, Point tile) {
    const Level& level = game.level();
    for (const CatStep& cat : cat_steps(level, game.state())) {
        if (cat.at == tile) return &cat.piece();
    }
    for (std::size_t box = 0; box < level.boxes.size(); ++box) {
        if (Point(game.state().boxes.at(box)) == tile) return &piece_with('B');
    }
    for (const Piece& piece : pieces) {
        if (!piece.has(Piece::chases) && piece.places != &Level::boxes &&
            is_among(level.*piece.places, tile))
            return &piece;
    }
    return nullptr;
}

std::string rule_of(const Piece& piece) {
    if (piece.has(Piece::is_wall)) return phrase("A sleeping cat only blocks the way.");
    return translated(piece.places == &Level::plates ? piece_with('=').rule : piece.rule);
}

Tutor::Tutor(App& app) : app_(app), began_(app.host().now()) {
    if (!app.host().abilities().draws || !app.game().stage().replay.empty() ||
        app.game().state().turn > 0)
        return;
    waiting_ = pieces_in(app.game().level());
    std::erase_if(waiting_, [&](const Piece* piece) {
        return piece->rule.pattern.empty() || has_met(app, *piece);
    });
    show_next();
}

void Tutor::explain(const Piece& piece) {
    shown_ = &piece;
    demo_.emplace(piece);
    began_ = app_.host().now();
}

void Tutor::show_next() {
    if (waiting_.empty()) return;
    explain(*waiting_.back());
    waiting_.pop_back();
}

bool Tutor::dismiss() {
    if (shown_ == nullptr) return false;
    if (Player player = app_.player(); !has_met(app_, *shown_)) {
        player.met += shown_->symbol;
        app_.change_player(player);
    }
    shown_ = nullptr;
    app_.focus();
    return true;
}

std::optional<Element> Tutor::card() {
    if (shown_ == nullptr) return std::nullopt;
    const auto demo = [this](Canvas& onto, Vec size) {
        if (demo_) demo_->draw(onto, size, seconds(), app_.theme());
    };
    const Act go_on = [this] {
        dismiss();
        show_next();
    };
    const std::string marks = marks_of(*shown_);
    Elements top{label(translated(shown_->title), "section"), gap(),
                 round_button("got-it", waiting_.empty() ? "tick" : "next", phrase("Got it"), go_on)
                     .as("confirm")};
    return ui::card(column({row(std::move(top)), canvas("demo", demo).wide(340).high(110),
                            paragraph(rule_of(*shown_)),
                            paragraph(marks, "small").shown_if(!marks.empty())},
                           4),
                    14)
        .called("piece")
        .wide(370, 370);
}

bool Tutor::shows_ghost() const {
    constexpr unsigned steps_taught = 3;
    const Game& game = app_.game();
    return app_.host().abilities().draws && game.progress().best.empty() &&
           game.stage().mode == Mode::campaign && game.stage().number == 1 &&
           game.state().turn < steps_taught && game.advice() == Advice::off;
}

void Tutor::draw_ghost(Canvas& canvas, const Board& board) const {
    if (!shows_ghost()) return;
    const Level& level = app_.game().level();
    const State& state = app_.game().state();
    const Vec way =
        vec(destination(level.maze, {}, walk_to_tile(level, state, level.maze.goals[0]).at(0)));
    if (!app_.host().abilities().has_keys)
        return draw_ghost_finger(canvas, board.position_of(centre(state.hero) + way * 0.45), way,
                                 seconds(), app_.theme());
    const double right = board.position_of(bounds(level.maze).far_corner()).x;
    draw_ghost_keys(canvas, {std::min(right + 120, board.size().x - 70), board.size().y / 2}, way,
                    seconds(), app_.theme());
}

double Tutor::seconds() const {
    const double passed = std::chrono::duration<double>(app_.host().now() - began_).count();
    return app_.host().abilities().animates && passed < moving_seconds ? passed : 0.5;
}

bool Tutor::moves() const {
    return (shown_ != nullptr || shows_ghost()) && app_.host().abilities().animates &&
           app_.host().now() - began_ < std::chrono::duration<double>(moving_seconds);
}

}  // namespace ratrun
