#pragma once

#include <deque>

#include "flows/app.hpp"
#include "views/cell_board.hpp"

namespace ratrun {

/// Passes keys, clicks and swipes to a game on a grid other than squares.
class CellPlay : public Flow {
public:
    explicit CellPlay(App& app);

    void describe(Model& model) override;
    bool press(const Key& key) override;
    void release(const Key& key) override;
    void release_keys() override {
        held_.clear();
        is_undecided_ = false;
    }
    void suspend() override;
    [[nodiscard]] std::optional<Time> next_tick() const override;
    void tick(Time time) override;
    [[nodiscard]] std::string text_to_copy() const override;

    [[nodiscard]] const CellBoard& board() const { return board_; }

private:
    [[nodiscard]] Time now() const { return app_.host().now(); }
    [[nodiscard]] std::string advice() const;
    [[nodiscard]] Vec hero_shown() const;
    Element card_due();
    void draw(Canvas& canvas, Vec size);
    void draw_arrows(Canvas& canvas) const;
    void point(const Pointer& pointer);
    void perform(Action action);
    void steer(bool is_repeat);
    void run_on();
    void walk_to(Point cell);
    void step(std::optional<Point> next);
    void moved_from(Point before);

    std::shared_ptr<CellGame> kept_;  // the App may have gone on to another
    CellGame& game_;
    CellBoard board_;
    std::vector<int> held_;      // arrows, in the order of `directions`
    std::optional<Vec> finger_;  // where the present stretch of a swipe began
    std::optional<Vec> swiped_;
    std::deque<Point> planned_;
    std::vector<Point> hint_;
    std::optional<Time> next_step_;
    Point came_from_;
    Time moved_at_;
    bool is_undecided_ = false;  // the newest arrow waits for a second
    bool faces_left_ = false;
    bool paused_ = false;
    bool shows_result_ = false;
    bool beat_old_best_ = false;
};

}  // namespace ratrun
