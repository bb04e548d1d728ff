#include <QApplication>
#include <QElapsedTimer>

#include "desktop/play/board.hpp"
#include "desktop/ui/screen.hpp"
#include "desktop/window.hpp"
#include "measure.hpp"
#include "ratrun/solve.hpp"

namespace ratrun::bench {

/// Repaints the whole window while the hero walks the solution, a sixth of a tile each frame.
void frames(const Inputs& /*inputs*/) {
    print_heading({"Frame at 1920x1080", "Median", "99th percentile", "Median, of 1/60 s"});
    for (const char* code : {"prim:20x15:1", "prim:1000x1000:1"}) {
        desktop::Window window;
        window.game().start(open_maze(code).stage());
        const Route route = solve(window.game().level().maze).value();
        Moment moment;
        // The real screen, with a board whose moment is set from here in place of its own.
        window.go_to(desktop::Page::play);
        for (QWidget* part : window.current_screen().findChildren<QWidget*>()) {
            if (dynamic_cast<desktop::Board*>(part) != nullptr) part->hide();
        }
        auto* board = new desktop::Board(window, moment);
        board->setParent(&window.current_screen());
        window.resize(1920, 1080);
        board->resize(window.size());
        window.show();
        QApplication::processEvents();
        std::vector<double> frame_seconds;
        for (std::size_t frame = 0; frame < 6 * std::min<std::size_t>(route.steps(), 300);
             ++frame) {
            moment = {{route.points[frame / 6]}, {route.points[frame / 6 + 1]}, frame % 6 / 6.0};
            QElapsedTimer timer;
            timer.start();
            board->repaint();
            frame_seconds.push_back(timer.nsecsElapsed() / 1e9);
        }
        delete board;
        std::ranges::sort(frame_seconds);
        const double median = frame_seconds[frame_seconds.size() / 2];
        print_row({code, duration(median), duration(frame_seconds[frame_seconds.size() * 99 / 100]),
                   std::to_string(qRound(median * 6000)) + "%"});
    }
}

}  // namespace ratrun::bench
