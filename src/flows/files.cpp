#include "flows/files.hpp"

#include "flows/app.hpp"
#include "flows/links.hpp"
#include "flows/picture/picture_work.hpp"
#include "formats/file_format.hpp"

namespace ratrun {

using namespace ui;

std::vector<FileKind> picture_kinds(const std::vector<std::string>& formats) {
    std::vector<FileKind> kinds;
    for (const std::string& format : formats) {
        kinds.push_back({format, format, format});
        for (char& letter : kinds.back().label) letter += 'A' - 'a';
    }
    return kinds;
}

MazeSource source_of(const Specimen& specimen) {
    const std::string& name = specimen.name;
    if (name_is_code(name)) return MazeSource::of_code(name);
    return {name.empty() ? phrase("Your maze") : name, specimen.maze};
}

MazeSource::Content load_content(const MazeSource& file) {
    return file.load ? file.load() : file.content;
}

void Files::open(OpenTask task, std::function<void(Stage)> done) {
    read(std::move(task), [this, done = std::move(done)](OpenTask::Result result) {
        done(std::move(result.stage));
        app_.tell(result.notes);
    });
}

void Files::play(OpenTask task) {
    open(std::move(task), [this](const Stage& stage) { app_.play(stage); });
}

void Files::open(MazeSource source, std::function<void(Stage&)> adjust) {
    const bool to_play = app_.page() != "lab";
    OpenTask task{std::move(source), {.need_ends = to_play}, to_play};
    read(std::move(task), [this, to_play, adjust = std::move(adjust)](OpenTask::Result result) {
        if (adjust) adjust(result.stage);
        to_play ? app_.play(result.stage) : app_.study(Specimen::of(result.stage, result.terrain));
        app_.tell(result.notes);
    });
}

void Files::offer(MazeSource source) {
    const auto* code = source.load ? nullptr : std::get_if<MazeSource::Code>(&source.content);
    if (app_.flow().take(source)) return;
    if (code != nullptr && Link::is_address(code->text))
        return follow_link(app_, Link::parse(code->text));
    if (code != nullptr) return open(std::move(source));
    const bool in_lab = app_.page() == "lab";
    OpenTask task{source, {.need_ends = !in_lab}, !in_lab, true};
    read(std::move(task), [=, this](OpenTask::Result result) {
        if (result.picture && in_lab) return open(source);
        const auto has_choices = [](const Message& note) { return !note.choices.empty(); };
        const bool is_sure = !result.doubt && std::ranges::none_of(result.notes, has_choices);
        if (result.picture) {
            take_picture(app_, source, *result.picture);
            app_.go_to("picture");
        } else if (is_sure && (in_lab || result.stage.level->is_puzzle())) {
            in_lab ? app_.study(Specimen::of(result.stage, result.terrain))
                   : app_.play(result.stage);
            app_.tell(result.notes);
        } else {
            offered_ = {source, std::move(result)};
            app_.go_to("reading");
        }
    });
}

void Files::choose_and_open() {
    app_.host().choose_file(phrase("Open a maze"), [this](MazeSource source) {
        app_.guarded([&] { offer(std::move(source)); });
    });
}

void Files::save(const std::string& title, const std::string& stem,
                 const std::vector<FileKind>& kinds, const Content& content) {
    const auto chosen = [=, this](const std::string& path, std::size_t kind) {
        app_.guarded([&] {
            std::vector<std::string> offered{kinds.at(kind).format};
            for (const FileKind& other : kinds) {
                if (other.format != offered[0]) offered.push_back(other.format);
            }
            write(path, format_to_write(path, offered), content);
        });
    };
    if (app_.host().abilities().names_files)
        return app_.host().choose_destination(title, stem, kinds, chosen);
    std::vector<App::Answer> answers;
    answers.reserve(kinds.size());
    for (std::size_t i = 0; i < kinds.size(); ++i)
        answers.push_back(
            {kinds[i].format, kinds[i].label, [=] { chosen(stem + "." + kinds[i].extension, i); }});
    answers.size() == 1 ? answers[0].act() : app_.ask(title, std::move(answers));
}

void Files::save_ready(const std::string& title, const std::string& stem,
                       const std::vector<FileKind>& kinds, const Output::Content& content) {
    save(title, stem, kinds,
         [content](const auto& /*format*/, auto& /*notes*/) { return content; });
}

void Files::write(const std::string& path, const std::string& format, const Content& content) {
    std::vector<Message> notes{say("Saved {}", path)};
    Output output{path, format, content(format, notes)};
    const Act done = [=, this] {
        app_.tell(notes);
        written();
    };
    writing_.emplace_back(app_).write(std::move(output), done, on_failure_to_write());
}

void Files::make_book(BookTask task, const std::function<void(Book)>& done) {
    const auto made = [this, done](Book book) {
        done(std::move(book));
        written();
    };
    writing_.emplace_back(app_).start(std::move(task), made, on_failure_to_write());
}

void Files::written() {
    if (after_writing_) after_writing(std::exchange(after_writing_, {}));
}

Job::Failed Files::on_failure_to_write() {
    return [this](const std::string& reason) {
        after_writing_ = {};
        app_.tell(reason);
    };
}

void Files::after_writing(Act then) {
    if (!is_writing()) return then();
    after_writing_ = std::move(then);
}

std::optional<Element> Files::activity() {
    writing_.remove_if([](const Job& job) { return !job.pending(); });
    Job& job = writing_.empty() ? opening_ : writing_.front();
    if (!job.pending() || app_.host().now() < job.began() + patience) return std::nullopt;
    const auto cancel = [this, &job] {
        job.cancel();
        after_writing_ = {};
    };
    return card(row({label(job.report(&job == &opening_ ? phrase("Opening…") : phrase("Writing"))),
                     small_button("cancel-work", phrase("Cancel"), cancel)}),
                12);
}

std::optional<Time> Files::next_tick() const {
    const Job& job = writing_.empty() ? opening_ : writing_.front();
    const Time due = job.began() + patience;
    return job.pending() && app_.host().now() < due ? std::optional(due) : std::nullopt;
}

}  // namespace ratrun
