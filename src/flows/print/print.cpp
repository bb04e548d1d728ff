#include "flows/links.hpp"
#include "flows/print/book_form.hpp"
#include "maze/words.hpp"
#include "views/book/pages.hpp"

namespace ratrun {
namespace {

using namespace ui;
using namespace std::chrono_literals;

struct Printable {
    Document pages;
    std::optional<Document> cover{};
};

Printable pages_of(const Host& host, Book made) {
    const auto book = std::make_shared<const Book>(std::move(made));
    const std::string& named = book->layout.trimmings.theme;
    const Theme theme =
        Theme::load(host.themes(), host.graphics(), named.empty() ? Theme::usual : named);
    return {document_of(book, theme, host.graphics()),
            book->layout.cover ? std::optional(cover_of(book)) : std::nullopt};
}

/// So that two books' files do not take each other's place.
std::string file_stem(const Document& pages) {
    const std::vector<std::string_view> parts = split(pages.title, " /\\:*?\"<>|.", 8);
    const std::string words = joined(Texts(parts.begin(), parts.end()), "-");
    return words.empty() || words.size() > 100 ? "mazes" : words;
}

void save_book(App& app, const Printable& book, int /*page*/) {
    app.files().save_ready(phrase("Save as PDF…"), file_stem(book.pages), picture_kinds({"pdf"}),
                           book.pages);
}

void save_cover(App& app, const Printable& book, int /*page*/) {
    if (book.cover)
        app.files().save_ready(phrase("Save the cover"), file_stem(book.pages) + "-cover",
                               picture_kinds({"pdf"}), *book.cover);
}

/// Page -1 is the cover.
void save_page(App& app, const Printable& printable, int shown) {
    const Document& book = shown < 0 && printable.cover ? *printable.cover : printable.pages;
    const int page = std::max(0, shown);
    const auto draw = [book, page](Canvas& onto, int /*page*/) {
        onto.fill_box(Rect::at({}, book.size), white);
        book.draw(onto, page);
    };
    // 300 dots an inch, or as many as a poster can have.
    const Document sheet{
        .size = book.size,
        .draw = draw,
        .title = book.title,
        .pixels_a_unit = std::min(300.0 / 72, 4000 / std::sqrt(book.size.x * book.size.y))};
    app.files().save_ready(phrase("Save this page as a picture"), "maze-" + spell(page + 1),
                           picture_kinds({"png", "svg"}), sheet);
}

class Print : public Flow {
public:
    explicit Print(App& app) : Flow(app), form_(app, [this] { changed(); }), making_(app) {
        changed();
    }

    void describe(Model& model) override {
        const bool ready = book_ || is_stale();
        const Act print = with_book(
            [](App& app, const Printable& book, int /*page*/) { app.host().print(book.pages); });
        const auto stop = [this] {
            making_.cancel();
            show_failure(phrase("stopped before the end"));
        };
        const bool may_save = ready && !app_.files().is_writing();
        const bool has_keys = app_.host().abilities().has_keys;
        const bool is_slow = making_.pending() && app_.host().now() >= making_.began() + patience;
        const std::string remark = is_slow ? making_.report(phrase("Generating")) : remark_;
        const Elements uses{
            primary_button("save", "save", phrase("Save PDF"), with_book(save_book))
                .enabled_if(may_save)
                .grown(),
            round_button("print", "print", phrase("Print…"), print)
                .enabled_if(ready)
                .shown_if(app_.host().abilities().prints),
            round_button("save-page", "camera", phrase("Save this page as a picture"),
                         with_book(save_page))
                .enabled_if(may_save),
            share_button(app_, "round")};
        const Elements covers{
            toggle("see-cover", phrase("See the cover"), page_ < 0,
                   [this] { page_ = page_ < 0 ? 0 : -1; }),
            small_button("save-cover", phrase("Save the cover"), with_book(save_cover))
                .with_icon("save")
                .enabled_if(may_save)};
        const Elements news{paragraph(remark, "task").called("remark").grown(),
                            small_button("stop", phrase("Cancel"), stop).shown_if(is_slow)};
        Element side =
            card(column({scroll(form_.view()), row(news, 4).shown_if(!remark.empty()),
                         even_row(covers, 4).shown_if(book_ && book_->cover), row(uses, 4)},
                        6),
                 12);
        const auto turner = [&](const char* id, const char* icon, const std::string& name,
                                int pages) {
            return round_button(
                       id, icon,
                       has_keys ? name + (pages < 0 ? " (Page Up)" : " (Page Down)") : name,
                       [this, pages] { turn(pages); })
                .with(Element::tool);
        };
        const auto preview = [this](Canvas& onto, Vec size) { draw_preview(onto, size); };
        const Elements turning{
            turner("page-up", "back", phrase("Previous page"), -1),
            label(!book_      ? ""
                  : page_ < 0 ? phrase("Cover")
                              : spell(page_ + 1) + " / " + spell(book_->pages.pages),
                  "light")
                .called("page"),
            turner("page-down", "next", phrase("Next page"), 1)};
        Element main = column({header(phrase("Print"), {row(turning, 6)}),
                               canvas("preview", preview).named(phrase("Preview"))},
                              4);
        model.body =
            column({split_view(std::move(main), std::move(side).called("side").wide(420, 420))});
    }

    [[nodiscard]] bool takes_first(const Key& key) const override {
        return key.symbol == keys::page_up || key.symbol == keys::page_down;
    }

    bool press(const Key& key) override {
        if (takes_first(key)) turn(key.symbol == keys::page_up ? -1 : 1);
        return takes_first(key);
    }

    [[nodiscard]] std::optional<Time> next_tick() const override {
        const Time slow_at = making_.began() + patience;
        return making_.pending() && app_.host().now() < slow_at ? slow_at : remake_at_;
    }

    void tick(Time now) override {
        if (!remake_at_ || now < *remake_at_) return;
        remake_at_.reset();
        try {
            making_.start(
                BookTask{form_.options()}, [this](Book book) { show_book(std::move(book)); },
                [this](const std::string& reason) { show_failure(reason); });
        } catch (const Error& error) {
            show_failure(explain(error));
        }
    }

    void catch_up() override { form_.catch_up(); }
    bool take(const MazeSource& file) override { return form_.take(file); }

    void link(LinkOptions& options) override {
        int number = page_ + 1;
        form_.link(options);
        options.keep("page", number, 0, 10'000);
        page_ = number - 1;
    }

private:
    /// The book is made again once the typing has paused.
    void changed() {
        making_.cancel();
        remake_at_ = app_.host().now() + 150ms;
    }

    [[nodiscard]] bool is_stale() const { return remake_at_ || making_.pending(); }

    /// While the preview is behind, the book is made as it is planned at the moment of the click.
    Act with_book(void (*use)(App&, const Printable&, int page)) {
        return [this, use] {
            const Time now = app_.host().now();
            if (now < std::exchange(next_use_, now + 600ms)) return;  // a double click
            form_.note_printing();
            if (book_ && !is_stale()) return use(app_, *book_, page_);
            app_.files().make_book({form_.options()}, [&app = app_, use, page = page_](Book book) {
                const Printable made = pages_of(app.host(), std::move(book));
                use(app, made, std::min(page, made.pages.pages - 1));
            });
        };
    }

    void show_failure(const std::string& reason) {
        book_.reset();
        remark_ = reason;
    }

    void show_book(Book book) {
        if (const auto missing = missing_letters(app_.host().graphics(),
                                                 book.layout.trimmings.title + words_of(book)))
            book.warnings.push_back(*missing);
        Texts warnings;
        for (const Message& warning : book.warnings) warnings.push_back(translated(warning));
        remark_ = joined(warnings, "\n");
        book_ = pages_of(app_.host(), std::move(book));
        turn(0);
    }

    void turn(int pages) {
        if (book_) page_ = std::clamp(page_ + pages, book_->cover ? -1 : 0, book_->pages.pages - 1);
    }

    void draw_preview(Canvas& onto, Vec size) const {
        if (!book_) return;
        const Document& shown = page_ < 0 && book_->cover ? *book_->cover : book_->pages;
        const Rect sheet = Rect::around(size / 2, shown.size.fitted(size - Vec{12, 12}));
        onto.fill_box(sheet.moved({4, 5}), black.faded(0.35));
        onto.fill_box(sheet, white);
        const CanvasScope scope(
            onto, Transform::shift(sheet.corner()) * Transform::scale(sheet.width / shown.size.x),
            Rect::at({}, shown.size));
        shown.draw(onto, std::max(0, page_));
    }

    BookForm form_;
    std::optional<Printable> book_;
    int page_ = 0;
    std::string remark_;
    std::optional<Time> remake_at_;
    Time next_use_;
    Job making_;
};

}  // namespace

std::unique_ptr<Flow> make_print(App& app) {
    return std::make_unique<Print>(app);
}

}  // namespace ratrun
