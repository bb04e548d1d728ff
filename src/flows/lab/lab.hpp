#pragma once

#include "flows/app.hpp"
#include "flows/lab/editor.hpp"
#include "flows/lab/experiment_form.hpp"
#include "flows/lab/lesson_guide.hpp"
#include "flows/lab/panels.hpp"
#include "flows/lab/quiz_panel.hpp"
#include "flows/lab/routes_panel.hpp"
#include "flows/lab/transport.hpp"

namespace ratrun {

/// Puts the Lab's parts together, and passes each what concerns it.
class Lab : public Flow {
public:
    explicit Lab(App& app);

    void describe(Model& model) override;
    bool press(const Key& pressed) override;
    [[nodiscard]] bool takes_first(const Key& key) const override {
        return key.control && key.meaning() == 'E';
    }
    [[nodiscard]] std::optional<Time> next_tick() const override { return transport_.next_tick(); }
    void tick(Time now) override { transport_.tick(now); }
    [[nodiscard]] std::string text_to_copy() const override;
    void sketch_replaced() override;
    void catch_up() override;
    bool take(const MazeSource& file) override;
    void link(LinkOptions& options) override;

private:
    [[nodiscard]] bool is_watching() const { return tab_ <= LabTab::generate; }
    [[nodiscard]] MazeSource generated() const {
        return MazeSource::of_code(to_code(form_.recipe));
    }
    Element top_row();
    Element side_panel();
    void show_tab(LabTab tab);
    Element tool_row();
    Element search_tools();
    /// For each timeline, the pseudocode with its current line lit, and the lists that it keeps.
    [[nodiscard]] std::vector<Element> explain_step() const;
    void take_lesson(const Lesson& lesson);
    void link_lesson(LinkOptions& options);
    [[nodiscard]] bool is_quizzing() const { return quizzes_ && tab_ == LabTab::search; }
    [[nodiscard]] bool has_costs() const {
        return form_.searches(tab_) > 0 || tab_ == LabTab::edit;
    }
    [[nodiscard]] bool shows_mine() const {
        return !mine_.empty() && tab_ == LabTab::search && !is_quizzing();
    }
    Element mine_field();
    void show_mine();
    void link_mine(LinkOptions& options);
    void set_drag();
    void edited();
    void restart();
    void rerun();
    void record();
    void stepped();
    /// Each returns the sentence to go under the pictures.
    std::string set_scenes();
    std::string set_timelines();
    void play_maze();
    void save();
    void toggle_dark();
    bool command(int key);

    Sketch& sketch_;
    LabTab tab_ = LabTab::search;
    std::string code_;
    ExperimentForm form_;
    Panels panels_;
    Editor editor_;
    RoutesPanel routes_;
    Transport transport_;
    QuizPanel quiz_;
    bool quizzes_ = false;
    bool is_sheet_open_ = false;
    LessonGuide guide_;
    std::string typed_search_;  // a student's route, or order of visits
    std::vector<Point> mine_;
    std::vector<Timeline> timelines_;
    std::vector<Element> explainers_;  // of this step; their lists are slow to make
    std::string failure_;
    int linked_step_ = 0;       // to go to once it is recorded
    bool is_outdated_ = false;  // the maze has changed since the recording began
    Job recording_;
};

}  // namespace ratrun
