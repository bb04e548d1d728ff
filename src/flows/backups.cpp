#include "flows/backups.hpp"

#include "flows/play/captions.hpp"
#include "maze/limits.hpp"
#include "store/backup.hpp"

namespace ratrun {
namespace {

using namespace ui;

using SharedBackup = std::shared_ptr<const Backup>;

void note_reminded(App& app) {
    app.settings().reminded_on = app.host().today();
    app.settings_changed();
}

/// A setting that was changed on this device stays.
void import_settings(App& app, const Fields& given) {
    const Settings::Entries usual = Settings().entries();
    Settings::Entries entries = app.settings().entries();
    for (auto& [name, value] : entries) {
        if (value == usual.at(name) && given.contains(name) && name != "last_player")
            value = given.at(name);
    }
    app.settings() = Settings::from(entries);
    app.settings().key_labels = app.host().key_labels();
    app.settings_changed();
}

/// `owners` has the id of each player so far, or is empty for a new one.
void import_all(App& app, const Backup& backup, const Texts& owners) {
    for (std::size_t i = 0; i < owners.size(); ++i) {
        const std::string name = printable(excerpt(backup.players[i].player.name));
        const std::string id = owners[i].empty() ? add_player(app.records(), name).id : owners[i];
        for (Player owner : all_players(app.records())) {
            if (owner.id != id || !owner.name.empty() || name.empty()) continue;
            owner.name = name;
            keep_player(app.records(), owner);
        }
        import_player(backup.players[i], id, app.records(), app.keeping().results());
    }
    import_things(backup, app.records());
    import_settings(app, backup.settings);
    app.catch_up();
    if (std::ranges::count(owners, app.player().id) == 0) app.go_to("players");
    if (app.keeping().flush()) app.tell(phrase("Imported. All that was here is kept too."));
}

/// Nothing is changed until the last answer, so Cancel leaves all as it was.
void ask_whose(App& app, const SharedBackup& backup, const Texts& owners) {
    if (owners.size() == backup->players.size()) return import_all(app, *backup, owners);
    const Backup::PlayerPart& part = backup->players[owners.size()];
    const auto answer = [&](const std::string& id, const std::string& text) {
        Texts more = owners;
        more.push_back(id);
        return App::Answer{id.empty() ? "as-new" : "as-" + id, text,
                           [&app, backup, more] { ask_whose(app, backup, more); }};
    };
    std::vector answers{answer("", phrase("A new player"))};
    for (const Player& player : all_players(app.records())) {
        const bool is_unused = player.name.empty() && std::ranges::count(owners, player.id) == 0 &&
                               app.keeping().results().load(player.id).best.empty();
        const bool is_likely =
            is_unused || (!player.name.empty() && player.name == part.player.name);
        answers.insert(is_likely ? answers.begin() : answers.end(),
                       answer(player.id, player_name(player)));
    }
    app.ask(phrase("The file has the results of {} (★ {}). Whose are they on this device?",
                   excerpt(player_name(part.player)), part.progress.campaign_stars()),
            std::move(answers));
}

/// Asks for a backup or a save file, and then whose each player's results are.
void open_backup(App& app) {
    const auto read = [](const MazeSource& file) {
        const MazeSource::Content content = load_content(file);
        const auto* text = std::get_if<std::string>(&content);
        return std::make_shared<const Backup>(read_backup(text != nullptr ? *text : ""));
    };
    app.host().choose_file(phrase("Open a backup…"), [&app, read](const MazeSource& file) {
        app.guarded([&] { ask_whose(app, naming(file.name, [&] { return read(file); }), {}); });
    });
}

}  // namespace

void save_backup(App& app) {
    app.after_fetching(records_to_back_up(app.records()), [&app] {
        std::string text = backup_text(
            make_backup(app.records(), app.keeping().results(), app.settings().entries()));
        if (std::ssize(text) > limits::file_bytes)
            fail("a backup may have up to {} MiB; delete some pictures in My things first",
                 limits::file_bytes >> 20);
        const auto content = [&app, text = std::move(text)](const auto& /*format*/,
                                                            auto& /*notes*/) {
            note_reminded(app);
            return text;
        };
        app.files().save(phrase("Save a backup…"), "ratrun-" + date_of(app.host().today()),
                         {{"json", "json", "JSON"}}, content);
    });
}

Element backup_buttons(App& app) {
    return even_row(
        {small_button("export", phrase("Save a backup…"), [&app] { save_backup(app); }),
         small_button("import", phrase("Open a backup…"), [&app] { open_backup(app); })},
        6);
}

Element backup_reminder(App& app) {
    constexpr int days_between = 30;
    const auto offer = [&app] {
        std::vector<App::Answer> answers{
            {"back-up", phrase("Save a backup…"), [&app] { save_backup(app); }},
            {"later", phrase("Remind me in a month"), [&app] { note_reminded(app); }}};
        if (app.host().abilities().installs)
            answers.insert(answers.begin(),
                           {"install", phrase("Install"), [&app] { app.host().install(); }});
        app.ask(
            phrase(
                "This browser may clear your stars and all that you made; Safari does after a week away. Save a backup, or install Ratrun (on an iPhone: Share, then Add to Home Screen, and open the backup there)."),
            std::move(answers));
    };
    return small_button("keep-safe", phrase("Keep your progress safe…"), offer)
        .shown_if(app.host().abilities().may_forget &&
                  app.host().today() >= app.settings().reminded_on + days_between);
}

}  // namespace ratrun
