#pragma once

#include <QLineEdit>

#include "desktop/shell.hpp"
#include "desktop/ui/widgets.hpp"
#include "paint/print/book.hpp"

namespace ratrun::desktop {

/// The options of `ratrun print`, as fields.
class BookForm : public QWidget {
public:
    BookForm(Shell& shell, const Act& changed);

    /// Throws Error for a field that cannot be used.
    [[nodiscard]] BookOptions options() const;

private:
    void choose_picture(const Act& changed);

    Shell& shell_;
    QComboBox* source_;
    QLineEdit* title_;
    QSpinBox* count_;
    QComboBox* per_page_;
    QComboBox* difficulty_;
    QComboBox* paper_;
    QSpinBox* binding_;
    QCheckBox* answers_;
    QLineEdit* letters_;
    QPushButton* picture_button_;
    QString picture_;
    QComboBox* algorithm_;
    QLineEdit* size_;
    QSpinBox* loops_;
    QLineEdit* seed_;
};

}  // namespace ratrun::desktop
