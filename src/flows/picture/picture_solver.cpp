#include <bit>

#include "draw/tiles.hpp"
#include "flows/app.hpp"
#include "flows/links.hpp"
#include "flows/picture/corrector.hpp"
#include "maze/lattice.hpp"
#include "maze/random.hpp"
#include "views/picture_overlay.hpp"
#include "views/plain.hpp"
#include "vision/scan.hpp"

namespace ratrun {
namespace {

using namespace ui;

using PictureTool = Corrector::Tool;
using Verdict = Tracing::Verdict;

constexpr int stretches = 8;

/// A large photograph would be slow to draw as it is.
Bitmap preview_of(const Bitmap& image) {
    if (image.pixels().size() < 3'000'000) return image;
    const Shrunk shrunk({image.width, image.height, image.pixels()});
    const Bitmap preview = Bitmap::of_size(shrunk.colours.box.width(), shrunk.colours.box.height());
    std::ranges::copy(shrunk.colours.values, preview.data.get());
    return preview;
}

/// Shows the way through a picture of a maze, and reads it again after each correction.
class PictureSolver : public Flow {
public:
    explicit PictureSolver(App& app)
        : Flow(app),
          work_(app.files().picture()),
          reading_(app),
          corrector_(work_.edits, [this](const PictureEdits& before) { corrected(before); }) {
        show_work();
        app.guarded([this] { catch_up(); });
    }

    void catch_up() override {
        catch_up_picture(app_, [this] { show_work(); });
    }

    void link(LinkOptions& options) override {
        if (app_.kept(folders::pictures).link(options)) catch_up();
    }

    void describe(Model& model) override {
        model.spoken = verdict();
        model.keeps_keys = has_picture();
        model.body = column({header(phrase("Solve a picture"),
                                    has_picture() ? Elements{sources("round")} : Elements{}),
                             has_picture() ? split_view(main_view(), side_panel()) : invitation()},
                            8);
    }

    bool press(const Key& key) override {
        if (key.control && key.meaning() == 'Z') undo();
        return has_picture() && (key.control ? key.meaning() == 'Z' : corrector_.press(key));
    }

private:
    [[nodiscard]] bool has_picture() const { return work_.image.width > 0; }
    /// Null until the picture is read as it now is.
    [[nodiscard]] const Tracing* tracing() const {
        const bool is_current = found_ && !reading_.pending() && corrector_.pins;
        return is_current ? &found_->source.tracing.value() : nullptr;
    }
    [[nodiscard]] bool has_way() const { return tracing() != nullptr && tracing()->has_way(); }
    [[nodiscard]] double share_shown() const {
        return app_.settings().by_stretches ? 1.0 * stretch_ / stretches : 1;
    }

    [[nodiscard]] std::string verdict() const {
        if (!has_picture()) return {};
        if (work_.edits.start && !work_.edits.goal) return phrase("Now tap the goal.");
        if (reading_.pending()) return phrase("Looking for the way…");
        if (tracing() == nullptr)
            return phrase("No maze was found. If there is one, crop the picture to it.");
        const Verdict found = tracing()->verdict;
        if (found == Verdict::ends_in_doubt)
            return phrase("Are these the ends? Drag the two pins to where they are.");
        if (found == Verdict::gap_in_doubt)
            return work_.edits.retouches.empty()
                       ? phrase("Is this a wall?")
                       : phrase("Is this a wall too? If a pin is in the wrong place, drag it.");
        if (!has_way())
            return tracing()->gap
                       ? phrase("There is no way through. The two sides come closest in the ring.")
                       : phrase("There is no way through.");
        if (share_shown() < 1) return phrase("Here is the way so far.");
        const std::optional<Maze>& maze = found_->source.lattice;
        return maze ? phrase("Fewest steps: {}",
                             (tracing()->line.size() - 3) / tiles_a_step(maze->unit))
                    : phrase("Here is the way.");
    }

    Element invitation() {
        const std::string words = phrase(
            "Photograph a maze, or open, drop or paste its picture, and see the way through.");
        return card(column({gap(), paragraph(words).with(Element::centred),
                            sources("large").as("even"), stretch_choice(), gap()}))
            .grown();
    }

    Element sources(const char* role) {
        const Act take = [this] {
            app_.host().take_photo([&app = app_](MazeSource source) {
                app.guarded([&] { app.files().offer(std::move(source)); });
            });
        };
        const Act open = [this] { app_.files().choose_and_open(); };
        return row({button("camera", phrase("Take a photo"), take, role)
                        .with_icon("camera")
                        .shown_if(app_.host().abilities().has_camera),
                    button("open", phrase("Open…"), open, role).with_icon("open")},
                   4);
    }

    Element stretch_choice() {
        return check("by-stretches", phrase("Show only a stretch at a time"),
                     app_.settings().by_stretches, [this] {
                         stretch_ = 1;
                         app_.settings_changed();
                     });
    }

    /// One tap answers the question that the verdict asks.
    Element answers() {
        const Tracing* found = tracing();
        const bool is_guess = found != nullptr && found->verdict == Verdict::ends_in_doubt;
        const bool has_gap = found != nullptr && found->gap && !is_guess;
        const Act agree = [this] {
            const PictureEdits before = work_.edits;
            std::tie(work_.edits.start, work_.edits.goal) =
                std::pair(tracing()->start, tracing()->goal);
            corrected(before);
        };
        const auto settle_gap = [this](bool is_wall) {
            const PictureEdits before = work_.edits;
            const Spot at = Spot::middle_of(tracing()->gap.value());
            const double width = tracing()->width;
            const Spot reach = tracing()->across_gap * (is_wall ? 0.6 * width : 0);
            work_.edits.retouches.push_back(
                {at - reach, at + reach, width * (is_wall ? 0.06 : 0.5), is_wall});
            corrected(before);
        };
        const bool has_more = has_way() && share_shown() < 1;
        return even_row(
                   {small_button("these-ends", phrase("Yes, these are the ends"), agree)
                        .shown_if(is_guess),
                    small_button("is-wall", phrase("It is a wall"),
                                 std::bind_front(settle_gap, true))
                        .shown_if(has_gap && has_way()),
                    small_button("is-open", phrase("It is open"),
                                 std::bind_front(settle_gap, false))
                        .shown_if(has_gap),
                    small_button("next-stretch", phrase("Next stretch"), [this] { ++stretch_; })
                        .shown_if(has_more)},
                   4)
            .shown_if(is_guess || has_gap || has_more);
    }

    Element main_view() {
        Texts notes;
        for (const Message& note : found_ ? found_->notes : std::vector<Message>{})
            notes.push_back(translated(note));
        return column(
            {canvas("picture", std::bind_front(&PictureSolver::draw, this),
                    std::bind_front(&Corrector::point, &corrector_))
                 .named(phrase("Picture")),
             paragraph(verdict(), "tip").called("verdict").with(Element::centred | Element::yields),
             answers(),
             paragraph(joined(notes, "; "), "light")
                 .called("notes")
                 .with(Element::centred)
                 .shown_if(!notes.empty())},
            6);
    }

    Element side_panel() {
        const std::array hints{phrase("Drag a pin, or tap the start and then the goal."),
                               phrase("Drag a frame round the maze."),
                               phrase("Draw across a gap to close it."),
                               phrase("Rub out what is no wall.")};
        const auto tool = [this](const char* id, std::string text, PictureTool which) {
            return toggle(id, std::move(text), corrector_.tool() == which,
                          [this, which] { corrector_.choose(which); })
                .as("stacked")
                .with_icon(which == PictureTool::add_wall ? "wall" : id)
                .with(Element::tool);
        };
        const auto as_stage = [this](bool to_play) {
            app_.files().open(
                OpenTask{
                    {work_.name, found_->source.lattice.value()}, {.need_ends = to_play}, to_play},
                [&app = app_, to_play](const Stage& stage) {
                    to_play ? app.play(stage) : app.study(Specimen::of(stage));
                });
        };
        const bool is_solved = has_way() && tracing()->verdict == Verdict::clear;
        const std::string keys = phrase(
            "Keys: the arrows move a pen, faster with Shift, and Space puts it down and lifts it.");
        return side_sheet(
            phrase("Correct or save it"), is_sheet_open_,
            scroll(column(
                {even_row({tool("ends", phrase("Ends"), PictureTool::ends),
                           tool("crop", phrase("Crop"), PictureTool::crop),
                           tool("add-wall", phrase("Wall"), PictureTool::add_wall),
                           tool("rub-out", phrase("Rub out"), PictureTool::rub_out)},
                          4),
                 paragraph(hints.at(static_cast<int>(corrector_.tool())), "small"),
                 even_row({tool_button("undo", phrase("Undo"), [this] { undo(); })
                               .with_icon("undo")
                               .enabled_if(!work_.earlier.empty()),
                           tool_button("reset", phrase("Start again"),
                                       [this] { corrected(std::exchange(work_.edits, {})); }),
                           small_button("save", phrase("Save…"), [this] { save(); })
                               .with_icon("save")
                               .enabled_if(has_way())},
                          4),
                 even_row(
                     {small_button("play-it", phrase("Play it"), std::bind_front(as_stage, true))
                          .with_icon("play")
                          .enabled_if(is_solved),
                      small_button("study-it", phrase("Lab"), std::bind_front(as_stage, false))
                          .with_icon("lab")},
                     4)
                     .shown_if(tracing() != nullptr && found_->source.lattice),
                 stretch_choice(), things_button(app_, folders::pictures, phrase("My pictures")),
                 paragraph(keys, "small").shown_if(app_.host().abilities().has_keys), gap()},
                6)));
    }

    void draw(Canvas& onto, Vec size) {
        const Transform placing = corrector_.view.placing(corrector_.shown_area(), size);
        const Tracing* found = tracing();
        const bool shows_reading =
            found != nullptr && (corrector_.tool() >= PictureTool::add_wall || !found->has_way());
        std::uint64_t key = look_ * 2 + (shows_reading ? 1 : 0);
        for (const double number :
             {placing.right.x, placing.origin.x, placing.origin.y, share_shown()})
            key = scramble(key ^ std::bit_cast<std::uint64_t>(number));
        const auto picture = [&](Canvas& layer) {
            const CanvasScope scope(layer, placing, corrector_.shown_area());
            layer.fill_box(corrector_.whole, white);
            layer.pixels(preview_, corrector_.whole);
            for (const auto& [from, to, radius, is_wall] : work_.edits.retouches)
                layer.stroke(Path::line({from.x, from.y}, {to.x + 0.01, to.y}),
                             {is_wall ? rgb(0xFF7A00) : white, 2 * radius});
            if (shows_reading) draw_reading_over(layer, found_->source);
            if (found != nullptr)
                draw_way_over(layer, *found,
                              PlainLook{}.route.faded(found->verdict == Verdict::clear ? 1 : 0.5),
                              share_shown());
        };
        onto.layer(key, Rect::at({}, size), picture, true);
        const CanvasScope frame(onto, {}, Rect::at({}, size));
        const CanvasScope scope(onto, placing);
        if (found != nullptr && found->gap && found->verdict != Verdict::ends_in_doubt) {
            const double pixel = 1 / corrector_.view.scale();
            for (const Pen& pen : {Pen{white, 7 * pixel}, Pen{rgb(0x8B2FD6), 4 * pixel}})
                onto.stroke(Path::disc(centre(*found->gap), std::max(found->width, 16 * pixel)),
                            pen);
        }
        corrector_.draw(onto);
    }

    void show_work() {
        preview_ = preview_of(work_.image);
        found_.reset();
        corrector_.whole = Rect::at({}, vec({work_.image.width, work_.image.height}));
        corrector_.view = {};
        has_picture() ? read(true) : reading_.cancel();
    }

    void corrected(const PictureEdits& before) {
        work_.earlier.push_back(before);
        keep_corrections(app_);
        read(before.crop != work_.edits.crop);
    }

    void undo() {
        if (work_.earlier.empty()) return;
        work_.edits = work_.earlier.back();
        work_.earlier.pop_back();
        keep_corrections(app_);
        read(false);
    }

    void read(bool closes_in) {
        const PictureEdits& edits = work_.edits;
        look_ = fresh_seed();
        stretch_ = 1;
        corrector_.let_go();
        corrector_.pins =
            edits.goal ? std::optional(std::array{edits.start.value(), *edits.goal}) : std::nullopt;
        if (edits.start && !edits.goal) return reading_.cancel();
        const auto show = [this, closes_in](PictureTask::Result found) {
            found_ = std::move(found);
            corrector_.pins = {found_->source.tracing.value().start, found_->source.tracing->goal};
            if (closes_in) corrector_.view.focus(area_of_walls(found_->source));
            look_ = fresh_seed();
        };
        reading_.start(PictureTask{work_.image, edits}, show,
                       [this](const std::string& /*reason*/) { found_.reset(); });
    }

    void save() {
        SourcePicture source = found_->source;
        source.image = work_.image;
        app_.files().save_ready(phrase("Save the picture"), "solved", picture_kinds({"png"}),
                                picture_over(source, {}, {}, PlainLook{}.route));
    }

    PictureWork& work_;
    Bitmap preview_;
    std::optional<PictureTask::Result> found_;
    std::uint64_t look_ = 0;
    int stretch_ = 1;
    bool is_sheet_open_ = false;
    Job reading_;
    Corrector corrector_;
};

}  // namespace

std::unique_ptr<Flow> make_picture(App& app) {
    return std::make_unique<PictureSolver>(app);
}

}  // namespace ratrun
