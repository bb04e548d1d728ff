#include "flows/kept.hpp"

#include "flows/app.hpp"

namespace ratrun {

bool Kept::catch_up() {
    if (!has_chosen_) {
        const std::vector<Record> all = app_.records().list(record_.folder);
        all.empty() ? start_new() : choose(all[0].id);
    }
    const Record stored =
        app_.records().find(record_.folder, record_.id).value_or(Record{record_.folder});
    if (stored.id == record_.id && stored.changed == record_.changed) return false;
    record_ = stored;
    sheet_ = no_sheet;
    attachment_.reset();
    return true;
}

void Kept::choose(const std::string& id) {
    if (id == record_.id || !app_.records().find(record_.folder, id)) return;
    start_new();
    record_.id = id;
    record_.changed = -1;  // no version of it has been seen
}

bool Kept::choose_with(const std::string& field, const std::string& value) {
    for (const Record& other : app_.records().list(record_.folder)) {
        if (other.field(field) != value) continue;
        choose(other.id);
        return true;
    }
    return false;
}

void Kept::turn_to(int sheet) {
    if (is_on(sheet)) return;
    start_new();
    if (sheets_.contains(sheet)) record_ = sheets_.at(sheet);
    sheet_ = sheet;
}

void Kept::start_new() {
    record_ = {record_.folder};
    sheet_ = no_sheet;
    attachment_.reset();
    has_chosen_ = true;
}

void Kept::keep(const std::string& title, const Fields& fields) {
    if (!record_.id.empty() && is_attached_ && title == record_.title && fields == record_.fields)
        return;
    const std::optional<Record> stored = app_.records().find(record_.folder, record_.id);
    const bool is_new = !stored || stored->changed != record_.changed;
    if (is_new) record_.id = new_record_id();
    if (attachment_ && (is_new || !is_attached_)) app_.records().attach(record_, *attachment_);
    has_chosen_ = is_attached_ = true;
    record_.title = title;
    record_.fields = fields;
    app_.records().keep(record_);
    if (sheet_ != no_sheet) shown_on(sheet_);
    app_.host().protect_storage();
}

void Kept::keep(const std::string& title, const Fields& fields, std::string attachment) {
    is_attached_ = attachment_ == attachment;
    attachment_ = std::move(attachment);
    keep(title, fields);
}

void Kept::load_attachment(const std::function<void(const std::string&)>& loaded) {
    if (record_.id.empty()) return loaded("");
    app_.after_fetching({record_}, [this, loaded, id = record_.id] {
        if (id != record_.id) return;
        if (!attachment_) attachment_ = app_.records().attachment(record_);
        loaded(std::string(*attachment_));
    });
}

bool Kept::link(LinkOptions& options) {
    std::string id = options.reads() ? "" : record_.id;
    options.keep("kept", id, 64);
    if (!options.reads() || id.empty()) return false;
    choose(id);
    return record_.id == id;
}

}  // namespace ratrun
