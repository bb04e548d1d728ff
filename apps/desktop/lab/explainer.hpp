#pragma once

#include <array>
#include <string>
#include <vector>

#include "desktop/ui/widgets.hpp"
#include "lab/timeline.hpp"

namespace ratrun::desktop {

/// The pseudocode with its current line lit, and the lists that the algorithm keeps.
class Explainer : public QWidget {
public:
    Explainer();

    void show_step(const Timeline& timeline);

private:
    void show_script(const std::string& algorithm);

    std::string algorithm_;
    QBoxLayout* script_ = column({}, 1);
    std::vector<QLabel*> lines_;
    std::array<QLabel*, 2> headings_{paragraph({}, "section"), paragraph({}, "section")};
    std::array<QLabel*, 2> lists_{paragraph({}), paragraph({})};
};

}  // namespace ratrun::desktop
