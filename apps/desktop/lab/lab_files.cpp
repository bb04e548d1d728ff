#include "desktop/lab/lab_files.hpp"

#include <QtWidgets>

#include "files/disk.hpp"
#include "formats/file_format.hpp"
#include "paint/canvas.hpp"
#include "ratrun/text.hpp"

namespace ratrun::desktop {

void save_sketch(QWidget* parent, Shell& shell, const Act& then) {
    QStringList filters;
    for (const std::string& format : text_format_names())
        filters << qt(format) + (format == "csv"        ? " (*.csv)"
                                 : format == "movingai" ? " (*.map)"
                                                        : " (*.txt)");
    ask_where_to_save(
        parent, phrase("Save the maze"), "maze", filters,
        [&shell, then](const QString& path, int filter) {
            QStringList lines{phrase("Saved {}", path.toStdString())};
            try {
                std::vector<std::string> offered = text_format_names();
                std::swap(offered[0], offered[filter]);
                const std::string format = format_to_write(path.toStdString(), offered);
                write_file(path.toStdString(), [&](std::ostream& out) {
                    for (const Message& note : write_maze(out, shell.sketch().maze(), {format}))
                        lines << qt(translated(note));
                });
            } catch (const std::exception& failure) {
                shell.tell(qt(explain(failure)));
                return;
            }
            shell.sketch().mark_saved();
            shell.tell(lines.join('\n'));
            then();
        });
}

void ask_about_sketch(QWidget* parent, Shell& shell, const Act& then) {
    if (!shell.sketch().is_unsaved()) {
        then();
        return;
    }
    auto* box = new QMessageBox(
        QMessageBox::NoIcon, "Ratrun", phrase("The maze that you drew in the Lab is not saved."),
        QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel, parent);
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->button(QMessageBox::Discard)->setText(phrase("Discard it"));
    QObject::connect(box, &QDialog::finished, parent, [parent, &shell, then](int answer) {
        if (answer == QMessageBox::Save) save_sketch(parent, shell, then);
        if (answer != QMessageBox::Discard) return;
        shell.sketch().mark_saved();
        then();
    });
    box->open();
}

void export_picture(QWidget* parent, Shell& shell, QSize size,
                    const std::function<void(QPainter&)>& paint) {
    ask_where_to_save(parent, phrase("Export the view"), "lab", {"PNG (*.png)", "SVG (*.svg)"},
                      [&shell, size, paint](const QString& path, int /*filter*/) {
                          try {
                              const std::string format =
                                  format_to_write(path.toStdString(), picture_format_names());
                              const int scale = format == "svg" || format == "pdf" ? 1 : 2;
                              write_binary_file(path.toStdString(), [&](QIODevice& out) {
                                  write_canvas(out, format, size * scale, {},
                                               [&](QPainter& painter) {
                                                   painter.scale(scale, scale);
                                                   paint(painter);
                                               });
                              });
                              shell.tell(phrase("Saved {}", path.toStdString()));
                          } catch (const std::exception& failure) {
                              shell.tell(qt(explain(failure)));
                          }
                      });
}

}  // namespace ratrun::desktop
