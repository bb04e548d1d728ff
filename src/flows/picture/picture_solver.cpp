#include <bit>

#include "draw/tiles.hpp"
#include "flows/app.hpp"
#include "flows/links.hpp"
#include "flows/picture/picture_view.hpp"
#include "maze/geometry.hpp"
#include "maze/random.hpp"
#include "maze/words.hpp"
#include "views/picture_overlay.hpp"
#include "views/plain.hpp"
#include "vision/scan.hpp"

namespace ratrun {
namespace {

using namespace ui;

enum class PictureTool : std::uint8_t { ends, crop, add_wall, rub_out };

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
    explicit PictureSolver(App& app) : Flow(app), work_(app.files().picture()), reading_(app) {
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
        const auto draw = [this](Canvas& onto, Vec size) { this->draw(onto, size); };
        Element main =
            !has_picture()
                ? card(
                      column(
                          {gap(),
                           paragraph(
                               phrase(
                                   "Photograph a maze, or open, drop or paste its picture, and see the way through."))
                               .with(Element::centred),
                           sources("large"), gap()}))
                      .grown()
                : row({column({canvas("picture", draw,
                                      [this](const Pointer& pointer) { point(pointer); })
                                   .named(phrase("Picture")),
                               paragraph(verdict(), "tip")
                                   .called("verdict")
                                   .with(Element::centred | Element::yields)},
                              6)
                           .as("main")
                           .grown(),
                       side_panel()})
                      .as("split")
                      .grown();
        model.body = column({header(phrase("Solve a picture")), std::move(main)}, 8);
    }

    /// The arrows move a pen, which Space puts down and lifts.
    bool press(const Key& key) override {
        if (!has_picture()) return false;
        if (key.control && key.meaning() == 'Z') undo();
        if (key.control) return key.meaning() == 'Z';
        const Rect area = shown_area();
        Vec pen = pen_.value_or(area.centre());
        if (const std::optional<int> way = keys::direction_of(key.meaning())) {
            pen = within(area,
                         pen + vec(directions.at(*way)) * ((key.shift ? 40 : 6) / view_.scale()));
            if (drag_) drag_to(pen);
        } else if (key.symbol == ' ') {
            const bool is_down = drag_.has_value();
            if (!is_down) begin_drag(pen);
            if (is_down || tool_ == PictureTool::ends) end_drag();
        } else {
            return false;
        }
        pen_ = pen;
        return true;
    }

private:
    void show_work() {
        preview_ = preview_of(work_.image);
        found_.reset();
        drag_.reset();
        view_ = {};
        has_focused_ = false;
        has_picture() ? read() : reading_.cancel();
    }

    [[nodiscard]] bool has_picture() const { return work_.image.width > 0; }
    [[nodiscard]] bool has_lattice() const {
        return found_ && !found_->source.tracing && !reading_.pending();
    }
    [[nodiscard]] Rect whole_area() const {
        return Rect::at({}, vec({work_.image.width, work_.image.height}));
    }

    [[nodiscard]] Rect shown_area() const {
        const std::optional<Box>& crop = work_.edits.crop;
        return crop ? Rect::between(vec(crop->corner()), vec({crop->right, crop->bottom}))
                    : whole_area();
    }

    static Vec within(const Rect& area, Vec place) {
        return {std::clamp(place.x, area.x, area.right() - 1),
                std::clamp(place.y, area.y, area.bottom() - 1)};
    }

    [[nodiscard]] std::string verdict() const {
        if (!has_picture()) return {};
        if (work_.edits.start && !work_.edits.goal) return phrase("Now tap the goal.");
        if (reading_.pending()) return phrase("Looking for the way…");
        if (!found_)
            return phrase("No maze was found. Crop the picture to it, or tap its two ends.");
        if (found_->maze.goals.empty()) return phrase("Tap the start, and then the goal.");
        if (found_->route.points.empty())
            return phrase("There is no way through. Check the ends, and rub out what is no wall.");
        return found_->source.tracing
                   ? phrase("Here is the way.")
                   : phrase("Fewest steps: {}",
                            found_->route.steps() / tiles_a_step(found_->maze.unit));
    }

    Element sources(const char* role) {
        const auto take = [this] {
            app_.host().take_photo([&app = app_](MazeSource source) {
                app.guarded([&] { app.files().offer(std::move(source)); });
            });
        };
        return even_row(
            {button("camera", phrase("Take a photo"), take, role)
                 .shown_if(app_.host().abilities().has_camera),
             button(
                 "open", phrase("Open…"), [this] { app_.files().choose_and_open(); }, role)},
            4);
    }

    Element tool(const char* id, std::string text, PictureTool which) {
        Element made = tool_button(id, std::move(text), [this, which] {
                           tool_ = which;
                           if (which == PictureTool::crop) view_ = {};
                           drag_.reset();
                       }).with(Element::toggles);
        made.value = tool_ == which ? 1 : 0;
        return made;
    }

    Element side_panel() {
        const std::array hints{phrase("To choose other ends, tap the start and then the goal."),
                               phrase("Drag a frame round the maze."),
                               phrase("Draw across a gap to close it."),
                               phrase("Rub out what is no wall.")};
        std::string notes;
        for (const Message& note : found_ ? found_->notes : std::vector<Message>{})
            notes += translated(note) + '\n';
        const auto as_stage = [this](bool to_play) {
            return [this, to_play] {
                app_.files().open(
                    OpenTask{{work_.name, found_->maze}, {.need_ends = to_play}, to_play},
                    [&app = app_, to_play](Stage stage) {
                        to_play ? app.play(std::move(stage)) : app.study(Specimen::of(stage));
                    });
            };
        };
        return card(
                   column({scroll(column(
                       {even_row({tool("ends", phrase("Ends"), PictureTool::ends),
                                  tool("crop", phrase("Crop"), PictureTool::crop),
                                  tool("add-wall", phrase("Wall"), PictureTool::add_wall),
                                  tool("rub-out", phrase("Rub out"), PictureTool::rub_out)},
                                 4),
                        paragraph(hints.at(static_cast<int>(tool_)), "small"),
                        even_row({tool_button("undo", phrase("Undo"), [this] { undo(); })
                                      .enabled_if(!work_.earlier.empty()),
                                  tool_button("reset", phrase("Start again"), [this] { reset(); }),
                                  small_button("save", phrase("Save…"), [this] { save(); })
                                      .enabled_if(found_ && !found_->route.points.empty() &&
                                                  !reading_.pending())},
                                 4),
                        sources("compact"),
                        things_button(app_, folders::pictures, phrase("My pictures")),
                        even_row({small_button("play-it", phrase("Play it"), as_stage(true))
                                      .enabled_if(has_lattice() && !found_->route.points.empty()),
                                  small_button("study-it", phrase("Lab"), as_stage(false))},
                                 4)
                            .shown_if(has_lattice()),
                        paragraph(std::string(trim(notes)), "small").called("notes"),
                        paragraph(
                            phrase(
                                "Keys: the arrows move a pen, faster with Shift, and Space puts it down and lifts it."),
                            "small")
                            .shown_if(app_.host().abilities().has_keys),
                        gap()},
                       6))}),
                   12)
            .called("side")
            .wide(310, 310);
    }

    void draw(Canvas& onto, Vec size) {
        const Transform placing = view_.placing(shown_area(), size);
        const bool shows_walls =
            found_ && (tool_ >= PictureTool::add_wall || found_->route.points.empty());
        std::uint64_t key = look_ * 2 + (shows_walls ? 1 : 0);
        for (const double number : {placing.right.x, placing.origin.x, placing.origin.y})
            key = scramble(key ^ std::bit_cast<std::uint64_t>(number));
        onto.layer(
            key, Rect::at({}, size),
            [&](Canvas& layer) {
                const CanvasScope scope(layer, placing, shown_area());
                layer.fill_box(whole_area(), white);
                layer.pixels(preview_, whole_area());
                if (shows_walls)
                    draw_walls_over(layer, found_->source, found_->maze, rgb(0xFF7A00).faded(0.7));
                if (found_)
                    draw_route_over(layer, found_->source, found_->maze, found_->route,
                                    PlainLook{}.route);
            },
            true);
        const CanvasScope frame(onto, {}, Rect::at({}, size));
        const CanvasScope scope(onto, placing);
        const double pixel = 1 / view_.scale();
        const PictureEdits& edits = work_.edits;
        for (const Retouch& stroke : edits.retouches) {
            const Path line =
                Path::line({stroke.from.x, stroke.from.y}, {stroke.to.x + 0.01, stroke.to.y});
            onto.stroke(line, {stroke.is_wall ? rgb(0xFF7A00) : white, 2 * stroke.radius});
        }
        if (edits.start && (!edits.goal || reading_.pending()))
            draw_start_over(onto, centre(*edits.start), 18 * pixel);
        if (edits.goal && reading_.pending()) draw_goal_over(onto, centre(*edits.goal), 18 * pixel);
        if (drag_ && tool_ == PictureTool::crop)
            onto.stroke(Path::box(Rect::between(drag_->first, drag_->second)),
                        {PlainLook{}.route, 3 * pixel});
        if (pen_) onto.stroke(Path::disc(*pen_, 7 * pixel), {{goal_colour}, 2 * pixel});
    }

    void point(const Pointer& pointer) {
        using enum Pointer::Phase;
        const Vec place = within(shown_area(), view_.pixel_under(pointer.at));
        if (pointer.phase == zoom) view_.zoom(pointer.at, pointer.factor, pointer.shift);
        if (pointer.phase == Pointer::Phase::press) {
            pen_.reset();
            begin_drag(place);
        }
        if (!drag_ || pen_) return;
        if (pointer.phase == move) drag_to(place);
        if (pointer.phase == Pointer::Phase::release) end_drag();
        if (pointer.phase != leave && pointer.phase != zoom) return;
        drag_.reset();
        work_.edits = before_drag_;
    }

    void begin_drag(Vec place) {
        before_drag_ = work_.edits;
        drag_ = {place, place};
        drag_to(place);
    }

    void drag_to(Vec place) {
        const Vec last = std::exchange(drag_->second, place);
        const bool adds = tool_ == PictureTool::add_wall;
        if (tool_ >= PictureTool::add_wall)
            work_.edits.retouches.push_back(
                {{last.x, last.y}, {place.x, place.y}, (adds ? 1.5 : 5) / view_.scale(), adds});
    }

    void end_drag() {
        const auto [first, last] = *std::exchange(drag_, std::nullopt);
        PictureEdits& edits = work_.edits;
        if (tool_ == PictureTool::crop) {
            const Box crop = Box::of(tile_under(first)) | Box::of(tile_under(last));
            if (std::min(crop.width(), crop.height()) * view_.scale() < 20) return;
            edits = {crop, edits.retouches};
            view_ = {};
            has_focused_ = false;
            tool_ = PictureTool::ends;
        } else if (tool_ == PictureTool::ends) {
            if (edits.goal) edits.start = edits.goal = std::nullopt;
            (edits.start ? edits.goal : edits.start) = tile_under(last);
        }
        work_.earlier.push_back(before_drag_);
        keep_corrections(app_);
        read();
    }

    void reset() {
        work_.earlier.push_back(std::exchange(work_.edits, {}));
        keep_corrections(app_);
        show_work();
    }

    void undo() {
        if (work_.earlier.empty()) return;
        drag_.reset();
        work_.edits = work_.earlier.back();
        work_.earlier.pop_back();
        keep_corrections(app_);
        read();
    }

    void read() {
        look_ = fresh_seed();
        if (work_.edits.start && !work_.edits.goal) {
            reading_.cancel();
            if (found_) found_->route = {};
            if (found_) found_->maze.goals.clear();
            return;
        }
        const auto show = [this](std::optional<PictureTask::Result> found) {
            found_ = std::move(found);
            if (found_ && !std::exchange(has_focused_, true))
                view_.focus(area_of_walls(found_->source, found_->maze));
            look_ = fresh_seed();
        };
        reading_.start(PictureTask{work_.image, work_.edits}, show,
                       [show](const std::string& /*reason*/) { show(std::nullopt); });
    }

    void save() {
        SourcePicture source = found_->source;
        source.image = work_.image;
        Document solved = picture_over(source, found_->maze, found_->route, PlainLook{}.route);
        app_.files().save(
            phrase("Save the picture"), "solved", picture_kinds({"png"}),
            [solved = std::move(solved)](const std::string& /*format*/,
                                         std::vector<Message>& /*notes*/) { return solved; });
    }

    PictureWork& work_;
    Bitmap preview_;
    std::optional<PictureTask::Result> found_;
    std::uint64_t look_ = 0;
    PictureTool tool_ = PictureTool::ends;
    PictureView view_;
    bool has_focused_ = false;
    std::optional<Vec> pen_;
    std::optional<std::pair<Vec, Vec>> drag_;  // where it began, and where it is
    PictureEdits before_drag_;
    Job reading_;
};

}  // namespace

std::unique_ptr<Flow> make_picture(App& app) {
    return std::make_unique<PictureSolver>(app);
}

}  // namespace ratrun
