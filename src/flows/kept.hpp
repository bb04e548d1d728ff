#pragma once

#include "flows/element.hpp"
#include "flows/link_options.hpp"
#include "store/folders.hpp"
#include "store/records.hpp"

namespace ratrun {

class App;

/// The level, book, picture or drawing that this window has in hand. `App::kept` has one for each
/// folder, and My things lists them all.
///
/// A screen calls `catch_up` when it opens, in `Flow::catch_up`, and in `Flow::link` after `link`,
/// and shows `record()` whenever that returns true. It calls `keep` after each change that a person
/// makes, and `start_new` or `turn_to` before it shows something else, so that nothing is ever
/// replaced.
class Kept {
public:
    Kept(App& app, const char* folder) : app_(app), record_{folder} {}

    /// It has no id until something is kept in it.
    [[nodiscard]] const Record& record() const { return record_; }
    /// Whether `record()` is no longer what the screen last saw or kept: another was chosen, it was
    /// deleted, or another window changed it. At first it is the one that was changed last.
    bool catch_up();
    /// Chooses this one, if there is such a one.
    void choose(const std::string& id);
    /// Chooses the one that has this field already, so that opening a thing twice makes no second
    /// copy. Returns whether there is one.
    bool choose_with(const std::string& field, const std::string& value);
    /// What was in hand stays stored, and the next `keep` makes another record.
    void start_new();

    /// Undo can lead from one thing back into another, so a screen with a history numbers them as
    /// sheets. This says that `record()` is now shown on this one.
    void shown_on(int sheet) { sheets_[sheet_ = sheet] = record_; }
    [[nodiscard]] bool is_on(int sheet) const { return sheet_ == sheet; }
    /// Takes that sheet's record in hand, or starts a new one.
    void turn_to(int sheet);

    /// Fields are written often, so they should be small. If another window has changed the record
    /// in the meantime, this window's version becomes a record of its own.
    void keep(const std::string& title, const Fields& fields);
    /// Likewise, with a new attachment.
    void keep(const std::string& title, const Fields& fields, std::string attachment);
    /// Gives the attachment at once or later, but not after the screen or the record was left.
    void load_attachment(const std::function<void(const std::string&)>& loaded);

    /// The link option "kept", by which a reloaded tab comes back to its own record. Returns
    /// whether it read one that this device has, which then counts for more than the link's other
    /// options.
    bool link(LinkOptions& options);

private:
    App& app_;
    Record record_;
    std::optional<std::string> attachment_;  // to give to a copy
    static constexpr int no_sheet = -1;
    int sheet_ = no_sheet;
    std::map<int, Record> sheets_;
    bool has_chosen_ = false;
    bool is_attached_ = true;
};

}  // namespace ratrun
