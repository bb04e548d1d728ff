#pragma once

#include <list>

#include "flows/job.hpp"
#include "flows/picture/picture_work.hpp"
#include "lab/sketch.hpp"

namespace ratrun {

/// Opening and saving, which go on whichever screen is showing.
class Files {
public:
    explicit Files(App& app) : app_(app), opening_(app) {}

    /// To play or, in the Lab, to study. `adjust` may change the stage first.
    void open(MazeSource source, std::function<void(Stage&)> adjust = {});
    void open(OpenTask task, std::function<void(Stage)> done);
    void play(OpenTask task);
    void make(PuzzleTask task, std::function<void(Stage)> done) {
        opening_.start(task, std::move(done));
    }
    /// Unlike `open`, it shows no notes about what was assumed.
    void read(OpenTask task, std::function<void(OpenTask::Result)> done) {
        opening_.start(std::move(task), std::move(done));
    }
    /// For what the user brings: it follows a link, and shows how a file was read.
    void offer(MazeSource source);
    void choose_and_open();
    PictureWork& picture() { return picture_; }
    /// The file that was offered last, and what became of it.
    struct Offered {
        MazeSource source;
        OpenTask::Result result;
    };
    [[nodiscard]] const std::optional<Offered>& offered() const { return offered_; }
    void stop_opening() { opening_.cancel(); }

    /// Gives what goes into a file of this format, and adds anything that should be said.
    using Content =
        std::function<Output::Content(const std::string& format, std::vector<Message>& notes)>;
    /// Asks where and as what, writes it, and says how it went.
    void save(const std::string& title, const std::string& stem, const std::vector<FileKind>& kinds,
              const Content& content);
    /// Likewise, for what is the same in each format.
    void save_ready(const std::string& title, const std::string& stem,
                    const std::vector<FileKind>& kinds, const Output::Content& content);
    /// For a book that is wanted as a file, so neither an edit nor leaving the screen stops it.
    void make_book(BookTask task, const std::function<void(Book)>& done);
    /// Does `then` once every file is written.
    void after_writing(Act then);

    [[nodiscard]] bool is_opening() const { return opening_.pending(); }
    [[nodiscard]] bool is_writing() const { return std::ranges::any_of(writing_, &Job::pending); }
    /// A line for work that is taking a while.
    [[nodiscard]] std::optional<Element> activity();
    /// When such a line will be due.
    [[nodiscard]] std::optional<Time> next_tick() const;

private:
    void write(const std::string& path, const std::string& format, const Content& content);
    void written();
    Job::Failed on_failure_to_write();

    App& app_;
    PictureWork picture_;
    std::optional<Offered> offered_;
    Job opening_;
    std::list<Job> writing_;
    Act after_writing_;
};

/// Its code if it has one, since a level's stands for its cats too.
MazeSource source_of(const Specimen& specimen);

/// Reads the file, if that is still to be done.
MazeSource::Content load_content(const MazeSource& file);

std::vector<FileKind> picture_kinds(const std::vector<std::string>& formats);

}  // namespace ratrun
