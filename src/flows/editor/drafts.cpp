#include "flows/editor/drafts.hpp"

namespace ratrun {

void keep_draft(App& app) {
    const Workbench& bench = app.workbench();
    const LevelFile& draft = bench.draft();
    Kept& kept = app.kept(folders::levels);
    kept.turn_to(bench.sheet());
    if (kept.record().id.empty() && bench.is_blank() && draft.title.empty() && draft.tip.empty())
        return;
    Fields fields{{"code", pack_level(draft)}};
    if (const std::optional<Level>& uncut = bench.uncut()) fields["uncut"] = pack_level({*uncut});
    kept.keep(draft.title, fields);
}

bool catch_up_draft(App& app) {
    Kept& kept = app.kept(folders::levels);
    if (!kept.catch_up()) return false;
    const Record& record = kept.record();
    Workbench& bench = app.workbench();
    if (record.id.empty()) {
        bench.clear();
    } else {
        LevelFile file = unpack_level(record.field("code"));
        // A copy has its new title only in the record.
        if (record.title != file.title)
            file.title = to_utf8(letters_of(record.title).substr(0, most_title_bytes / 4));
        const std::string uncut = record.field("uncut");
        bench.replace(file,
                      uncut.empty() ? std::nullopt : std::optional(unpack_level(uncut).level));
    }
    kept.shown_on(bench.sheet());
    return true;
}

void edit_level(App& app, const LevelFile& file) {
    Workbench& bench = app.workbench();
    Kept& kept = app.kept(folders::levels);
    bench.replace(file);
    kept.turn_to(bench.sheet());
    if (!kept.choose_with("code", pack_level(bench.draft()))) keep_draft(app);
    app.go_to("editor");
}

}  // namespace ratrun
