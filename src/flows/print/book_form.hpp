#pragma once

#include "flows/app.hpp"

namespace ratrun {

/// The options of `ratrun print`, as fields. The plan is kept among My things.
class BookForm {
public:
    BookForm(App& app, const Act& changed);

    [[nodiscard]] Element view();
    /// Throws Error for a field that cannot be used.
    [[nodiscard]] BookOptions options() const;
    void note_printing();
    // These are as in Flow.
    void link(LinkOptions& options);
    void catch_up();
    bool take(const MazeSource& file);

private:
    /// What is being made, which decides the three choices that are in view.
    enum class Start : std::uint8_t { page, name, pack, book };

    static constexpr int most_list_letters = 20'000;

    Element gallery();
    Element age_choice();
    void begin_with(Start start);
    void begin_afresh(Start start);
    Element section_fields();
    Element page_fields();
    Element extra_fields();
    /// For a value that a file may have given, and the list lacks.
    Element open_choice(const char* id, ui::Texts keys, ui::Texts titles, std::string& value);
    void choose(const std::string& title, void (BookForm::*use)(const MazeSource&));
    void take_shape(const MazeSource& file);
    void take_names(const MazeSource& file);
    void take_plan(const MazeSource& file);
    [[nodiscard]] BookPlan usual_plan() const;
    void show_plan(BookPlan plan);
    void show_record();
    void keep();
    void keep_as_printed();
    void save_plan();
    [[nodiscard]] Specimen given() const;
    [[nodiscard]] BookPlan whole_plan() const;

    App& app_;
    Kept& kept_;
    Act shown_;
    Act changed_;  // by a person, so it is kept too
    std::string source_ = "new";
    BookPlan plan_;
    Start start_ = Start::pack;
    std::map<Start, std::string> left_;  // the id of what was planned under each
    int section_ = 0;
    std::vector<std::pair<int, SectionPlan>> removed_;  // each with its place
};

}  // namespace ratrun
