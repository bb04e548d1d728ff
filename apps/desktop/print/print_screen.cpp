#include <QBuffer>
#include <QPrintDialog>
#include <QPrinter>
#include <QtWidgets>
#include <algorithm>
#include <memory>

#include "desktop/print/book_form.hpp"
#include "desktop/screens/screens.hpp"
#include "desktop/ui/job.hpp"
#include "formats/file_format.hpp"
#include "paint/pens.hpp"
#include "paint/print/pages.hpp"

namespace ratrun::desktop {
namespace {

class PrintScreen : public Screen {
public:
    explicit PrintScreen(Shell& host)
        : Screen(host),
          making_(
              this, [this](Book book) { show_book(std::move(book)); },
              [this](const QString& reason) { show_failure(reason); }) {
        settle_timer_.setSingleShot(true);
        settle_timer_.callOnTimeout([this] { remake(); });
        form_ = new BookForm(host, [this] {
            set_ready(false);
            making_.cancel();
            settle_timer_.start(150);
        });
        QFrame* panel =
            card(column({{scrolling(column({form_})), 1}, row({{save_, 1}, {print_, 1}})}));
        panel->setFixedWidth(420);
        preview_ =
            canvas([this](QPainter& painter, const QRectF& area) { paint_preview(painter, area); });
        remark_->setAlignment(Qt::AlignCenter);
        QBoxLayout* turning = row({{},
                                   tool_button(phrase("‹ Page Up"), [this] { turn(-1); }),
                                   page_label_,
                                   tool_button(phrase("Page Down ›"), [this] { turn(1); }),
                                   {}});
        for (const int pages : {-1, 1})
            addAction({}, pages < 0 ? Qt::Key_PageUp : Qt::Key_PageDown,
                      [this, pages] { turn(pages); });
        arrange(row({column({header(phrase("Print")), {panel, 1}}),
                     {column({{preview_, 1}, remark_, turning}, 6), 1}},
                    16),
                form_->findChild<QLineEdit*>());
    }

private:
    void set_ready(bool ready) {
        save_->setEnabled(ready);
        print_->setEnabled(ready);
    }

    void remake() {
        try {
            making_.start([options = form_->options()](const Control& control) {
                return make_book(options, control);
            });
        } catch (const std::exception& failure) {
            show_failure(qt(explain(failure)));
        }
    }

    void show_remark(const QString& text) {
        remark_->setText(text);
        remark_->setVisible(!text.isEmpty());
    }

    void show_failure(const QString& reason) {
        book_.reset();
        show_remark(reason);
        turn(0);
    }

    void show_book(Book book) {
        QStringList warnings;
        for (const Message& warning : book.warnings) warnings << qt(translated(warning));
        show_remark(warnings.join('\n'));
        book_ = std::make_shared<const Book>(std::move(book));
        set_ready(true);
        turn(0);
    }

    void turn(int pages) {
        if (book_) page_ = std::clamp(page_ + pages, 0, book_->pages() - 1);
        page_label_->setText(book_ ? QString("%1 / %2").arg(page_ + 1).arg(book_->pages())
                                   : QString());
        preview_->update();
    }

    void paint_preview(QPainter& painter, const QRectF& area) const {
        if (!book_) return;
        QRectF sheet({},
                     book_->paper.size.scaled(area.size() - QSizeF(12, 12), Qt::KeepAspectRatio));
        sheet.moveCenter(area.center());
        painter.fillRect(sheet.translated(4, 5), faded(Qt::black, 0.35));
        painter.fillRect(sheet, Qt::white);
        painter.translate(sheet.topLeft());
        painter.scale(sheet.width() / book_->paper.size.width(),
                      sheet.width() / book_->paper.size.width());
        paint_page(painter, *book_, page_, figures_);
    }

    void save() {
        ask_where_to_save(this, phrase("Save as PDF…"), "mazes", {"PDF (*.pdf)"},
                          [this, book = book_](const QString& path, int /*filter*/) {
                              shell().write(path, [book, path](QIODevice& out) {
                                  format_to_write(path.toStdString(),
                                                  std::vector<std::string>{"pdf"});
                                  write_book(out, *book);
                              });
                          });
    }

    void print() {
        auto printer = std::make_shared<QPrinter>(QPrinter::HighResolution);
        printer->setPageSize(
            QPageSize(book_->paper.size, QPageSize::Point, {}, QPageSize::FuzzyOrientationMatch));
        printer->setPageOrientation(book_->paper.size.width() > book_->paper.size.height()
                                        ? QPageLayout::Landscape
                                        : QPageLayout::Portrait);
        printer->setFullPage(true);
        auto* dialog = new QPrintDialog(printer.get(), this);
        dialog->setAttribute(Qt::WA_DeleteOnClose);
        dialog->setMinMax(1, book_->pages());
        connect(dialog, &QDialog::accepted, this, [this, printer, book = book_] {
            std::vector<int> pages;
            for (int page = 0; page < book->pages(); ++page) {
                if (printer->pageRanges().isEmpty() || printer->pageRanges().contains(page + 1))
                    pages.push_back(page);
            }
            if (printer->pageOrder() == QPrinter::LastPageFirst) std::ranges::reverse(pages);
            try {
                print_pages(*printer, *book, pages);
            } catch (const std::exception& failure) {
                shell().tell(qt(explain(failure)));
            }
        });
        dialog->open();
    }

    QPushButton* save_ = button(phrase("Save as PDF…"), [this] { save(); });
    QPushButton* print_ = button(phrase("Print…"), [this] { print(); });
    QLabel* remark_ = paragraph({}, "tip");
    QLabel* page_label_ = label({}, "light");
    BookForm* form_;
    QWidget* preview_;
    QTimer settle_timer_{this};
    Theme figures_;
    std::shared_ptr<const Book> book_;
    int page_ = 0;
    Job<Book> making_;
};

}  // namespace

Screen* make_print_screen(Shell& shell) {
    return new PrintScreen(shell);
}

}  // namespace ratrun::desktop
