#include <QApplication>

#include "desktop/window.hpp"
#include "game/prover.hpp"
#include "measure.hpp"
#include "qt/sources.hpp"
#include "ratrun/solve.hpp"

namespace ratrun::bench {

/// Moves the real screen on and repaints its board, while the hero walks the solution.
void frames(const Inputs& /*inputs*/) {
    print_heading({"Frame at 1920x1080", "Median", "99th percentile", "Median, of 1/60 s"});
    for (const char* code : {"prim:20x15:1", "prim:1000x1000:1"}) {
        desktop::Window window;
        App& app = window.app();
        window.resize(1920, 1080);
        window.show();
        app.guarded([&] { app.play(open_maze(code).stage()); });
        QApplication::processEvents();
        std::vector<Move> moves =
            moves_along(app.game().level().maze, solve(app.game().level().maze).value());
        moves.resize(std::min<std::size_t>(moves.size() - 1, 300));
        std::vector<double> frame_seconds;
        for (const Move move : moves) {
            app.game().step(move);
            for (int frame = 0; frame < 6; ++frame) {
                frame_seconds.push_back(seconds_once([&] {
                    app.tick();
                    window.findChild<QWidget*>("board")->repaint();
                }));
            }
        }
        std::ranges::sort(frame_seconds);
        const double median = frame_seconds[frame_seconds.size() / 2];
        print_row({code, duration(median), duration(frame_seconds[frame_seconds.size() * 99 / 100]),
                   std::to_string(qRound(median * 6000)) + "%"});
    }
}

}  // namespace ratrun::bench
