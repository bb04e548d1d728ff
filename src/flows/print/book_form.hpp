#pragma once

#include "flows/app.hpp"

namespace ratrun {

/// The options of `ratrun print`, as fields.
class BookForm {
public:
    BookForm(App& app, Act changed);

    [[nodiscard]] Element view();
    /// Throws Error for a field that cannot be used.
    [[nodiscard]] BookOptions options() const;
    void link(LinkOptions& options);

private:
    Element section_fields();
    Element page_fields();
    Element extra_fields();
    /// For a value that a file may have given, and the list lacks.
    Element open_choice(const char* id, ui::Texts keys, ui::Texts titles, std::string& value);
    void choose(const std::string& title,
                const std::function<void(BookForm&, const MazeSource&)>& take);
    void open_plan();
    void save_plan();
    [[nodiscard]] Specimen given() const;
    [[nodiscard]] BookPlan whole_plan() const;

    App& app_;
    Act changed_;
    std::string source_ = "new";
    BookPlan plan_;
    int section_ = 0;
    std::map<std::string, MazeSource> pictures_;  // by the names that the plan has for them
    std::shared_ptr<BookForm*> self_ =
        std::make_shared<BookForm*>(this);  // a file may be chosen after it is gone
};

}  // namespace ratrun
