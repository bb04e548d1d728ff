#include "flows/keeping.hpp"

#include "flows/app.hpp"
#include "flows/backups.hpp"

namespace ratrun {

using namespace std::chrono_literals;

void Keeping::note_changes() {
    app_.tell(results_.take_notes());
    const bool is_waiting =
        records_.is_waiting() || results_.is_waiting() || app_.drawings().is_waiting();
    if (!trouble_.empty() || !is_waiting) return;
    const Time now = app_.host().now();
    if (!due_) first_change_ = now;
    due_ = std::min(now + 300ms, first_change_ + 2s);
}

void Keeping::tick(Time now) {
    if (due_ && now >= *due_) flush();
}

bool Keeping::flush() {
    const bool was_well = trouble_.empty();
    due_.reset();
    app_.drawings().keep();
    const auto attempt = [this](const Act& part) {
        try {
            part();
        } catch (const Error& error) {
            trouble_ = explain(error);
        }
    };
    // Results come first, so that a picture cannot take their room, and once more afterwards, since
    // deleting one may have made room.
    attempt([this] { results_.flush(); });
    trouble_.clear();
    attempt([this] { records_.flush(); });
    attempt([this] { results_.flush(); });
    attempt([this] { storage_.check_writes(); });
    if (trouble_.empty()) {
        if (!was_well) app_.tell(phrase("Everything is saved now."));
        return true;
    }
    due_ = app_.host().now() + 3s;
    if (was_well) ask_for_room();
    return false;
}

void Keeping::before_leaving(const Act& leave) {
    flush() ? leave() : ask_for_room(leave);
}

void Keeping::ask_for_room(const Act& leave) {
    std::vector<App::Answer> answers{
        {"make-room", phrase("Choose what to delete"), [this] { app_.go_to("things"); }}};
    if (app_.host().abilities().draws)
        answers.push_back({"back-up", phrase("Save a backup…"), [this] { save_backup(app_); }});
    if (leave) answers.push_back({"discard", phrase("Quit and lose it"), leave});
    app_.ask(phrase("Your latest work is not saved: {}.", trouble_), std::move(answers));
}

}  // namespace ratrun
