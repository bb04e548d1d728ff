#include <QApplication>
#include <algorithm>
#include <iostream>

#include "maze/say.hpp"
#include "maze/words.hpp"
#include "measure.hpp"

namespace {

using namespace ratrun::bench;

struct Section {
    std::string_view name;
    void (*run)(const Inputs&);
};

constexpr std::array sections{
    Section{"solving", solving}, Section{"one-query", one_query},   Section{"paths", paths},
    Section{"changes", changes}, Section{"generating", generating}, Section{"scaling", scaling},
    Section{"frames", frames},   Section{"reading", reading},       Section{"routes", routes},
    Section{"lab", lab},         Section{"printing", printing},     Section{"json", json},
    Section{"grids", grids},     Section{"ground", ground},
};

void run(const QStringList& words) {
    Inputs inputs;
    std::vector<Section> chosen;
    for (qsizetype i = 1; i < words.size(); ++i) {
        if (words[i] == "--maps") {
            inputs.maps = words.value(++i).toStdString();
        } else if (words[i] == "--routes") {
            inputs.routes = words.value(++i).toStdString();
        } else {
            const Section* section = ratrun::find_named(sections, words[i].toStdString());
            require(section != nullptr,
                    "the sections are " + ratrun::listed(ratrun::names_in(sections)));
            chosen.push_back(*section);
        }
    }
    if (chosen.empty()) chosen.assign(sections.begin(), sections.end());
    for (const Section& section : chosen) section.run(inputs);
}

}  // namespace

int main(int argc, char** argv) {
    try {
        qputenv("QT_QPA_PLATFORM", "offscreen");
        qputenv("SDL_AUDIODRIVER", "dummy");
        for (const char* folder : {"XDG_DATA_HOME", "XDG_CONFIG_HOME"})
            qputenv(folder, scratch_file("home").c_str());
        const QApplication application(argc, argv);
        run(QApplication::arguments());
    } catch (const std::exception& failure) {
        std::cerr << failure.what() << '\n';
        return 2;
    }
}
