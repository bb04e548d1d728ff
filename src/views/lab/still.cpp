#include "views/lab/still.hpp"

#include "lab/commentary.hpp"
#include "text/language.hpp"
#include "views/lab/notes.hpp"
#include "views/lab/palette.hpp"
#include "views/lab/panel.hpp"

namespace ratrun {
namespace {

constexpr double notes_width = 340;
constexpr double sentence_height = 52;

class SlideLayout {
public:
    /// Tiles are large enough for their numbers, if the maze then stays within `most`.
    SlideLayout(LabSlide slide, Vec most) : slide_(std::move(slide)) {
        const Recording& first = slide_.timelines[0].recording();
        const Vec tiles =
            (slide_.part ? slide_.part->area() : bounds(first.before.lattice())).size();
        const Vec wanted =
            tiles * std::min({64.0, most.x / tiles.x, most.y / tiles.y}) + Vec{80, 150};
        panel_ = Vec{std::max(wanted.x, 560.0), std::max(wanted.y, 470.0)}.rounded();
        across_ = slide_.timelines.size() > 2 ? 2 : 1;
    }

    [[nodiscard]] Vec size() const {
        const std::size_t down = (slide_.timelines.size() + across_ - 1) / across_;
        return {cell().x * static_cast<double>(across_), cell().y * static_cast<double>(down)};
    }

    [[nodiscard]] const std::vector<Timeline>& timelines() const { return slide_.timelines; }
    void seek(std::size_t step) {
        for (Timeline& timeline : slide_.timelines) timeline.seek(step);
    }

    void draw(Canvas& canvas) const {
        const LanguagePin pin(slide_.language);
        canvas.fill_box(Rect::at({}, size()), LabPalette::of(slide_.look.dark).paper);
        for (std::size_t i = 0; i < slide_.timelines.size(); ++i) {
            const Vec place = vec({static_cast<int>(i % across_), static_cast<int>(i / across_)});
            const CanvasScope scope(canvas,
                                    Transform::shift({place.x * cell().x, place.y * cell().y}));
            draw_one(canvas, slide_.timelines[i]);
        }
    }

private:
    [[nodiscard]] Vec cell() const { return panel_ + Vec{notes_width + 14, sentence_height}; }

    void draw_one(Canvas& canvas, const Timeline& timeline) const {
        const LabPalette& palette = LabPalette::of(slide_.look.dark);
        Zoom zoom;
        LabPanel panel(zoom);
        panel.scene = slide_.look;
        panel.show(timeline);
        panel.part = slide_.part;
        panel.draw(canvas, panel_);
        draw_notes(canvas, {panel_.x, 14, notes_width, cell().y - 20}, notes_on(timeline), palette);
        if (timeline.step() > 0)
            write_paragraph(canvas, {14, panel_.y + 2}, panel_.x - 28,
                            translated(sentence(timeline)), {15, palette.ink});
    }

    LabSlide slide_;
    Vec panel_;
    std::size_t across_;
};

/// A frame for each step where there are few; else for each tile that is taken; else evenly.
std::vector<std::size_t> frame_steps(const std::vector<Timeline>& timelines) {
    constexpr std::size_t most_frames = 80;
    const Timeline& longest = *std::ranges::max_element(timelines, {}, &Timeline::length);
    std::vector<std::size_t> steps;
    for (std::size_t step = 1; step < longest.length(); ++step) {
        const EventKind next = longest.recording().events[step].kind;
        if (longest.length() <= most_frames ||
            (next != EventKind::open && next != EventKind::improve))
            steps.push_back(step);
    }
    std::vector<std::size_t> frames;
    const std::size_t count = std::min(steps.size(), most_frames);
    frames.reserve(count + 1);
    for (std::size_t i = 0; i < count; ++i) frames.push_back(steps[i * steps.size() / count]);
    frames.push_back(longest.length());
    return frames;
}

}  // namespace

Document still_of(LabSlide slide) {
    const auto layout = std::make_shared<const SlideLayout>(std::move(slide), Vec{1400, 1000});
    return {.size = layout->size(),
            .draw = [layout](Canvas& canvas, int /*page*/) { layout->draw(canvas); },
            .pixels_a_unit = 2};
}

Document animation_of(LabSlide slide) {
    const Vec most = slide.timelines.size() > 1 ? Vec{620, 420} : Vec{900, 640};
    const auto layout = std::make_shared<SlideLayout>(std::move(slide), most);
    const std::vector<std::size_t> steps = frame_steps(layout->timelines());
    const auto draw = [layout, steps](Canvas& canvas, int page) {
        layout->seek(steps.at(page));
        layout->draw(canvas);
    };
    return {.size = layout->size(),
            .draw = draw,
            .pages = static_cast<int>(steps.size()),
            .frame_milliseconds = steps.size() < 40 ? 600 : 300};
}

}  // namespace ratrun
