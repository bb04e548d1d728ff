#include "desktop/print/book_form.hpp"

#include <QtWidgets>

#include "files/locale.hpp"
#include "formats/code.hpp"
#include "generate/generators.hpp"
#include "maze/limits.hpp"

namespace ratrun::desktop {
namespace {

QLineEdit* text_box(const QString& hint, int most_letters, const Act& changed) {
    auto* box = new QLineEdit;
    box->setPlaceholderText(hint);
    box->setMaxLength(most_letters);
    QObject::connect(box, &QLineEdit::textChanged, changed);
    return box;
}

}  // namespace

BookForm::BookForm(Shell& shell, const Act& changed) : shell_(shell) {
    QStringList sources{phrase("New mazes"), phrase("The maze in the Lab")};
    if (shell.game().has_stage()) sources << phrase("The maze just played");
    source_ = choice(sources, 0, changed);
    title_ = text_box(phrase("Help the mouse find the cheese"), 200, changed);
    count_ = number_box(1, limits::book_mazes, 8, changed);
    per_page_ = choice({"1", "2", "4", "6"}, 0, changed);
    difficulty_ = choice({band_label(Band::easy), band_label(Band::medium), band_label(Band::hard),
                          band_label(Band::expert), phrase("Rising"), phrase("Any")},
                         4, changed);
    paper_ = choice({"A4", "Letter", "A5", "6x9 in", "297x210 mm"},
                    usual_paper() == "Letter" ? 1 : 0, changed);
    paper_->setEditable(true);
    paper_->setInsertPolicy(QComboBox::NoInsert);
    connect(paper_, &QComboBox::editTextChanged, changed);
    binding_ = number_box(0, 50, 0, changed);
    binding_->setSuffix(" mm");
    answers_ = check_box(phrase("Answers at the back"), true, [changed](bool) { changed(); });
    letters_ = text_box(phrase("Letters"), limits::mask_letters, changed);
    // A shape has a size of its own, which leaves little choice of difficulty.
    connect(letters_, &QLineEdit::textEdited, this, [this](const QString& text) {
        if (text.size() == 1) difficulty_->setCurrentIndex(difficulty_->count() - 1);
    });
    picture_button_ =
        button(phrase("Picture…"), [this, changed] { choose_picture(changed); }, "compact");
    algorithm_ = choice(qt_list(generator_names()), 0, changed);
    size_ = text_box(phrase("To suit, or 20x15"), 20, changed);
    loops_ = number_box(0, 100, 0, changed);
    loops_->setSuffix("%");
    seed_ = text_box({}, 20, changed);
    const Act shuffle = [this] { seed_->setText(QString::number(fresh_seed())); };
    shuffle();
    setLayout(column({form({{phrase("Mazes"), row({{source_, 1}, count_}, 6)},
                            {phrase("Title"), title_},
                            {phrase("Difficulty"), difficulty_},
                            {phrase("Shape"), row({{letters_, 1}, picture_button_}, 6)},
                            {phrase("On a page"), per_page_},
                            {phrase("Paper"), paper_},
                            {phrase("Binding"), binding_},
                            {phrase("Algorithm"), algorithm_},
                            {phrase("Size"), size_},
                            {phrase("Loops"), loops_},
                            {phrase("Seed"),
                             row({{seed_, 1}, button(phrase("Shuffle"), shuffle, "compact")}, 6)}}),
                      answers_,
                      {}}));
}

void BookForm::choose_picture(const Act& changed) {
    const auto use = [this, changed](const QString& path) {
        picture_ = path;
        picture_button_->setText(path.isEmpty() ? phrase("Picture…") : phrase("No picture"));
        letters_->setEnabled(path.isEmpty());
        if (!path.isEmpty()) difficulty_->setCurrentIndex(difficulty_->count() - 1);
        changed();
    };
    picture_.isEmpty() ? ask_for_file(this, phrase("A picture of the shape"), use) : use({});
}

BookOptions BookForm::options() const {
    BookOptions options{
        .paper = Paper::parse(paper_->currentText().toStdString(), spell(binding_->value())),
        .per_page = per_page_->currentText().toInt(),
        .answers = answers_->isChecked(),
        .title = title_->text()};
    count_->setEnabled(source_->currentIndex() == 0);
    if (source_->currentIndex() > 0) {
        const bool from_lab = source_->currentIndex() == 1;
        const std::string& name = from_lab ? shell_.sketch().name() : shell_.game().stage().name;
        options.given.push_back({{from_lab ? shell_.sketch().maze() : shell_.game().level().maze,
                                  recipe_named(name) ? "code" : ""},
                                 name});
        options.per_page = 1;
        return options;
    }
    options.count = count_->value();
    options.brief.size_is_fixed = !size_->text().trimmed().isEmpty();
    const Point size =
        options.brief.size_is_fixed ? parse_size(size_->text().toStdString()) : Point{20, 15};
    options.brief.recipe = {size.x, size.y, parse_seed(seed_->text().toStdString()),
                            algorithm_->currentText().toStdString(), 1.0 * loops_->value()};
    check_options(options.brief.recipe);
    options.silhouette = silhouette_from(picture_.toStdString(),
                                         picture_.isEmpty() ? letters_->text().trimmed() : "");
    const auto challenge = static_cast<std::size_t>(difficulty_->currentIndex());
    if (challenge <= band_names.size())
        options.challenge =
            Challenge::named(challenge < band_names.size() ? band_names[challenge] : "rising");
    return options;
}

}  // namespace ratrun::desktop
