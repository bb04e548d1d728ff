#include <QApplication>
#include <QElapsedTimer>
#include <QKeyEvent>
#include <algorithm>

#include "desktop/lab/lab_screen.hpp"
#include "desktop/window.hpp"
#include "maze/random.hpp"
#include "measure.hpp"

namespace ratrun::bench {

/// Jumps about the timeline of the real screen, from end to end too, and repaints the window.
void lab(const Inputs& /*inputs*/) {
    print_heading({"500x500 cells at 1280x720", "Steps", "Median jump", "Slowest of 200"});
    desktop::Window window;
    window.sketch().replace(generate({500, 500, 1}), "prim:500x500:1");
    window.resize(1280, 720);
    window.show();
    window.go_to(desktop::Page::lab);
    auto& screen = dynamic_cast<desktop::LabScreen&>(window.current_screen());
    for (const auto& [key, name] : {std::pair{Qt::Key_1, "A*"},
                                    {Qt::Key_2, "A* beside BFS"},
                                    {Qt::Key_3, "Every route"},
                                    {Qt::Key_4, "Prim"}}) {
        QKeyEvent press(QEvent::KeyPress, key, {});
        QApplication::sendEvent(&screen, &press);
        while (screen.timelines().empty()) QApplication::processEvents();
        auto* slider = screen.findChild<QSlider*>();
        Random random(1);
        std::vector<double> seconds;
        for (int jump = 0; jump < 200; ++jump) {
            QElapsedTimer timer;
            timer.start();
            slider->setValue(jump < 20 ? (jump + 1) % 2 * slider->maximum()
                                       : static_cast<int>(random.below(slider->maximum())));
            QApplication::processEvents();
            seconds.push_back(timer.nsecsElapsed() / 1e9);
        }
        std::ranges::sort(seconds);
        print_row({name, spell(slider->maximum()), duration(seconds[seconds.size() / 2]),
                   duration(seconds.back())});
    }
}

}  // namespace ratrun::bench
