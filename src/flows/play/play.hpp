#pragma once

#include "flows/app.hpp"
#include "flows/play/motion.hpp"
#include "flows/play/swipe.hpp"
#include "flows/play/tutor.hpp"
#include "game/steering.hpp"
#include "views/board.hpp"

namespace ratrun {

/// Passes keys and clicks to the game, and keeps the board, the figures and the sounds up with it.
class Play : public Flow {
public:
    explicit Play(App& app);

    void describe(Model& model) override;
    bool press(const Key& key) override;
    [[nodiscard]] bool takes_first(const Key& key) const override;
    void release(const Key& key) override;
    void release_keys() override { steering_.release_all(); }
    void suspend() override;
    [[nodiscard]] std::optional<Time> next_tick() const override;
    void tick(Time now) override;
    [[nodiscard]] std::string text_to_copy() const override;
    void link(LinkOptions& options) override;

    [[nodiscard]] const Board& board() const { return board_; }

private:
    enum class Card : std::uint8_t { none, paused, caught, result };

    Element buttons();
    void point(const Pointer& pointer);
    void walk_to(Vec place);
    /// Says the price first, where there is one.
    void ask_for(Action action);
    void perform(Action action);
    /// A hold begins to repeat after `delay` more than a key does.
    void steer(Point heading, std::chrono::milliseconds delay = {});
    void go(std::optional<Point> heading, bool to_the_fork = false);
    void changed();
    void win_hat();
    [[nodiscard]] double seconds_on_card() const;
    void seek_advice();
    void rewind();
    [[nodiscard]] Card card_due() const;
    [[nodiscard]] bool is_playing() const { return game_.state().status == Status::playing; }
    [[nodiscard]] std::optional<Move> move_towards(Point heading) const;
    [[nodiscard]] Steering::IsOpen openings() const;

    Game& game_;
    Board board_;
    Motion motion_;
    Steering steering_;
    Swipe swipe_;
    Tutor tutor_;
    std::string remark_;  // in place of the tip, until the next move
    Job advice_;
    State advised_on_;
    Job rewinding_;
    Card card_ = Card::none;
    Time card_since_;
    Time ticked_;
    const char* hat_to_win_ = nullptr;
    bool paused_ = false;
    std::string date_;                // of a daily puzzle that was not opened as today's
    std::optional<Time> last_frame_;  // while the picture moves
    std::optional<Time> next_auto_step_;
};

}  // namespace ratrun
