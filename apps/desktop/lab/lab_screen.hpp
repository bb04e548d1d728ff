#pragma once

#include <QLineEdit>
#include <array>
#include <vector>

#include "desktop/lab/editor.hpp"
#include "desktop/lab/experiment_form.hpp"
#include "desktop/lab/explainer.hpp"
#include "desktop/lab/maze_view.hpp"
#include "desktop/lab/routes_panel.hpp"
#include "desktop/lab/transport.hpp"
#include "desktop/ui/screen.hpp"

namespace ratrun::desktop {

/// Puts the Lab's parts together, and passes each what concerns it.
class LabScreen : public Screen {
public:
    explicit LabScreen(Shell& host);

    [[nodiscard]] QString text_to_copy() const override;
    void sketch_replaced() override;

    /// Empty while they are being recorded.
    [[nodiscard]] const std::vector<Timeline>& timelines() const { return timelines_; }

protected:
    bool eventFilter(QObject* field, QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    QBoxLayout* top_row();
    QWidget* side_panel();
    void show_tab(LabTab tab);
    void restart();
    void refresh();
    void show_timelines();
    void play_maze();
    void export_view();
    void set_dark(bool dark);
    bool handle_command(int key);
    bool handle_view_key(int key, bool shifted);

    LabTab tab_ = LabTab::search;
    std::vector<QPushButton*> tab_buttons_;
    MazeView::Outlook outlook_;
    std::array<MazeView*, 2> views_{new MazeView(outlook_), new MazeView(outlook_)};
    QLineEdit* code_;
    QLabel* sentence_ = paragraph({}, "tip");
    ExperimentForm* form_;
    Explainer* explainer_ = new Explainer;
    Editor* editor_;
    RoutesPanel* routes_;
    Transport* transport_;
    Point framed_size_;  // of the maze that the outlook is for
    std::vector<Timeline> timelines_;
    Route route_;
    Job<std::vector<Timeline>> recording_;
};

}  // namespace ratrun::desktop
