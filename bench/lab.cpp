#include <QApplication>
#include <QElapsedTimer>
#include <QSlider>
#include <algorithm>

#include "desktop/window.hpp"
#include "maze/random.hpp"
#include "measure.hpp"

namespace ratrun::bench {

/// Jumps about the timeline of the real screen, from end to end too, and repaints the window.
void lab(const Inputs& /*inputs*/) {
    print_heading({"500x500 cells at 1280x720", "Steps", "Median jump", "Slowest of 200"});
    desktop::Window window;
    App& app = window.app();
    app.sketch().replace({generate({500, 500, 1}), "prim:500x500:1"});
    window.resize(1280, 720);
    window.show();
    app.guarded([&] { app.go_to("lab"); });
    for (const auto& [tab, name] : {std::pair{"tab-1", "A*"},
                                    {"tab-2", "A* beside BFS"},
                                    {"tab-3", "Every route"},
                                    {"tab-4", "Prim"}}) {
        app.act(tab);
        auto* slider = window.findChild<QSlider*>("timeline");
        while (slider->maximum() == 0) QApplication::processEvents();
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
