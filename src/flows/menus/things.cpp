#include "flows/backups.hpp"
#include "flows/links.hpp"
#include "flows/play/captions.hpp"
#include "flows/play/launch.hpp"
#include "maze/words.hpp"
#include "views/scene.hpp"

namespace ratrun {
namespace {

using namespace ui;

struct ThingKind {
    const char* name;  ///< In links and, but for games, its folder.
    Page page;         ///< Where one is opened.
    const char* icon;
    Message label;
    Message when_empty;
};

const std::array<ThingKind, 5>& thing_kinds() {
    static const std::array<ThingKind, 5> kinds{{
        {"games", "play", "play", say("Games"),
         say("A game that you leave unfinished waits here.")},
        {folders::levels, "editor", "edit", say("Levels"),
         say("Levels from the editor are kept here.")},
        {folders::books, "print", "print", say("Books"),
         say("Books that you plan in Print are kept here.")},
        {folders::pictures, "picture", "camera", say("Pictures"),
         say("Pictures that you solve in Photo are kept here.")},
        {folders::drawings, "lab", "lab", say("Drawings"),
         say("Mazes that you draw in the Lab are kept here.")},
    }};
    return kinds;
}

/// "My things": all that is kept on the device, to open, copy or delete.
class Things : public Flow {
public:
    explicit Things(App& app) : Flow(app) { show_page(0); }

    void describe(Model& model) override {
        Elements tabs;
        for (const ThingKind& kind : thing_kinds()) {
            const auto choose = [this, &kind] {
                kind_ = &kind;
                show_page(0);
            };
            tabs.push_back(toggle(kind.name, translated(kind.label), &kind == kind_, choose)
                               .as("stacked")
                               .with_icon(kind.icon));
        }
        Elements lines;
        for (std::size_t i = 0; i < shown_.size(); ++i) lines.push_back(line(shown_[i], spell(i)));
        const std::string& trouble = app_.keeping().trouble();
        const bool draws = app_.host().abilities().draws;
        Element list =
            column({even_row(std::move(tabs), 2).shown_if(draws),
                    paragraph(phrase("Your latest work is not saved: {}.", trouble))
                        .shown_if(!trouble.empty()),
                    paragraph(translated(kind_->when_empty))
                        .with(Element::centred)
                        .shown_if(shown_.empty()),
                    scroll(column({column(std::move(lines), 8).called("things"), gap()}, 0)),
                    turning(), backup_buttons(app_).shown_if(draws)},
                   8);
        Element shelf = row({gap(), card(std::move(list), 12).wide(0, 720).grown(20), gap()}, 0);
        model.body = column({header(phrase("My things")), std::move(shelf).as("shelf").grown()});
    }

    void catch_up() override { show_page(page_); }

    void link(LinkOptions& options) override {
        std::string name = kind_->name;
        options.keep("tab", name, names_in(thing_kinds()));
        if (!options.reads()) return;
        kind_ = find_named(thing_kinds(), name);
        show_page(0);
    }

private:
    struct Thing {
        Record record;
        std::string title;
        std::string detail;
        std::optional<Stage> preview;
    };
    struct Deleted {
        Record record;
        std::string attachment;
    };
    static constexpr int a_page = 6;

    [[nodiscard]] bool shows_games() const { return kind_->page == "play"; }

    void show_page(int page) {
        std::vector<Record> all =
            shows_games() ? app_.shelf().games() : app_.records().list(kind_->name);
        // What is deleted keeps its place, so that a double tap cannot reach the next one.
        const std::string folder =
            shows_games() ? folders::games_of(app_.player().id) : kind_->name;
        for (const auto& entry : deleted_) {
            if (entry.second.record.folder == folder) all.push_back(entry.second.record);
        }
        std::ranges::stable_sort(all, std::greater(), &Record::changed);
        pages_ = static_cast<int>((all.size() + a_page - 1) / a_page);
        page_ = std::clamp(page, 0, std::max(pages_ - 1, 0));
        shown_.clear();
        for (int i = page_ * a_page; i < std::ssize(all) && shown_.size() < a_page; ++i)
            shown_.push_back(thing_of(all[i]));
        if (!app_.host().abilities().draws) app_.focus(shown_.empty() ? "" : "open-0");
    }

    Thing thing_of(const Record& record) {
        constexpr std::size_t small_bytes = 10'000;
        const std::size_t bytes = app_.records().size(record);
        Thing thing{record, shows_games() ? stage_title(Shelf::heading_of(record))
                                          : printable(trim(record.title))};
        if (thing.title.empty()) thing.title = phrase("Untitled");
        Texts details{date_of(day_at(record.changed / 1000))};
        if (shows_games()) details.push_back(phrase("Steps {}", Shelf::steps_of(record)));
        if (bytes > small_bytes) details.push_back(spell(bytes / 1000) + " kB");
        thing.detail = joined(details, " · ");
        thing.preview = preview_of(app_, record);
        return thing;
    }

    Element line(const Thing& thing, const std::string& number) {
        const auto draw = [this, stage = thing.preview](Canvas& onto, Vec size) {
            draw_level(onto, *stage->level, Rect::at({}, size), app_.theme());
        };
        const auto action = [&](const char* id, const char* icon, const std::string& text,
                                void (Things::*act)(const Thing&)) {
            return round_button(id + number, icon, text,
                                [this, thing, act] { (this->*act)(thing); })
                .named(phrase("{}: {}", text, thing.title));
        };
        const bool is_there = !deleted_.contains(thing.record.id);
        Element preview = canvas("preview-" + number, draw).wide(64, 64).high(56, 56).grown(0);
        const Elements words{
            label(thing.title).with(Element::yields),
            label(is_there ? thing.detail : phrase("Deleted"), "small").with(Element::yields)};
        const Elements actions{
            is_there
                ? action("open-", shows_games() ? "play" : "edit", phrase("Open"), &Things::open)
                : action("undo-", "undo", phrase("Bring back"), &Things::undo),
            action("copy-", "copy", phrase("Make a copy"), &Things::copy)
                .shown_if(!shows_games())
                .enabled_if(is_there),
            action("delete-", "delete", phrase("Delete"), &Things::remove).enabled_if(is_there)};
        const Elements parts{std::move(preview).shown_if(thing.preview.has_value()),
                             column(words, 0).grown(), row(actions, 4)};
        return row(parts, 8).as("thing");
    }

    Element turning() {
        return row({gap(),
                    small_button("earlier", phrase("‹ Previous"), [this] { show_page(page_ - 1); })
                        .enabled_if(page_ > 0),
                    label(spell(page_ + 1) + " / " + spell(pages_)),
                    small_button("later", phrase("Next ›"), [this] { show_page(page_ + 1); })
                        .enabled_if(page_ + 1 < pages_),
                    gap()})
            .shown_if(pages_ > 1);
    }

    void open(const Thing& thing) {
        follow_link(app_, {std::string(page_name(kind_->page)), {{"kept", thing.record.id}}});
    }

    void copy(const Thing& thing) {
        app_.after_fetching({thing.record}, [this, thing] {
            Record copy{thing.record.folder, new_record_id(), phrase("{} (copy)", thing.title),
                        thing.record.fields};
            app_.records().attach(copy, app_.records().attachment(thing.record));
            app_.records().keep(copy);
            show_page(0);
        });
    }

    void remove(const Thing& thing) {
        app_.after_fetching({thing.record}, [this, thing, is_game = shows_games()] {
            deleted_[thing.record.id] = {thing.record, app_.records().attachment(thing.record)};
            app_.records().remove(thing.record);
            if (is_game) app_.keeping().results().drop_game(app_.player().id, thing.record.id);
            app_.keeping().flush();
            show_page(page_);
        });
    }

    void undo(const Thing& thing) {
        app_.records().attach(thing.record, deleted_.extract(thing.record.id).mapped().attachment);
        app_.records().restore(thing.record);
        show_page(page_);
    }

    const ThingKind* kind_ = thing_kinds().data();
    int page_ = 0;
    int pages_ = 0;
    std::vector<Thing> shown_;
    std::map<std::string, Deleted> deleted_;  // by id
};

}  // namespace

std::unique_ptr<Flow> make_things(App& app) {
    return std::make_unique<Things>(app);
}

}  // namespace ratrun
