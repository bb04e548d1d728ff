#include "desktop/ui/widgets.hpp"

#include <QtWidgets>

namespace ratrun::desktop {
namespace {

class Button : public QPushButton {
public:
    using QPushButton::QPushButton;

protected:
    // A key still held from walking must not work a menu that has just appeared.
    void keyPressEvent(QKeyEvent* event) override {
        event->isAutoRepeat() ? event->ignore() : QPushButton::keyPressEvent(event);
    }
};

class Canvas : public QWidget {
public:
    explicit Canvas(std::function<void(QPainter&, const QRectF&)> paint)
        : paint_(std::move(paint)) {
        setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        paint_(painter, rect());
    }

private:
    std::function<void(QPainter&, const QRectF&)> paint_;
};

QBoxLayout* box(QBoxLayout::Direction direction, const std::vector<Part>& parts, int spacing) {
    auto* layout = new QBoxLayout(direction);
    layout->setSpacing(spacing);
    layout->setContentsMargins({});
    for (const Part& part : parts) {
        if (part.widget != nullptr) {
            layout->addWidget(part.widget, part.stretch);
        } else if (part.layout != nullptr) {
            layout->addLayout(part.layout, part.stretch);
        } else {
            layout->addStretch(part.stretch);
        }
    }
    return layout;
}

}  // namespace

QLabel* label(const QString& text, const char* role) {
    auto* widget = new QLabel;
    widget->setTextFormat(Qt::PlainText);
    widget->setText(text);
    widget->setProperty("role", role);
    return widget;
}

QLabel* paragraph(const QString& text, const char* role) {
    QLabel* widget = label(text, role);
    widget->setWordWrap(true);
    return widget;
}

void set_role(QWidget& widget, const char* role) {
    if (widget.property("role") == role) return;
    widget.setProperty("role", role);
    widget.style()->unpolish(&widget);
    widget.style()->polish(&widget);
}

QPushButton* button(const QString& text, const Act& act, const char* role) {
    auto* widget = new Button(QString(text).replace('&', "&&"));
    widget->setProperty("role", role);
    widget->setAutoDefault(true);  // so that Enter presses it
    widget->setCursor(Qt::PointingHandCursor);
    QObject::connect(widget, &QPushButton::clicked, act);
    return widget;
}

QPushButton* tool_button(const QString& text, const Act& act, const char* role) {
    QPushButton* widget = button(text, act, role);
    widget->setFocusPolicy(Qt::NoFocus);
    return widget;
}

QCheckBox* check_box(const QString& text, bool checked, const std::function<void(bool)>& changed) {
    auto* widget = new QCheckBox(text);
    widget->setChecked(checked);
    QObject::connect(widget, &QCheckBox::clicked, changed);
    return widget;
}

QSlider* slider(int least, int most, int value, const std::function<void(int)>& changed) {
    auto* widget = new QSlider(Qt::Horizontal);
    widget->setRange(least, most);
    widget->setSingleStep(std::max(1, (most - least) / 20));
    widget->setValue(value);
    QObject::connect(widget, &QSlider::valueChanged, changed);
    return widget;
}

QSpinBox* number_box(int least, int most, int value, const Act& changed) {
    auto* widget = new QSpinBox;
    widget->setRange(least, most);
    widget->setValue(value);
    widget->setKeyboardTracking(false);
    QObject::connect(widget, &QSpinBox::valueChanged, changed);
    return widget;
}

QComboBox* choice(const QStringList& items, int chosen, const Act& changed) {
    auto* widget = new QComboBox;
    widget->addItems(items);
    widget->setCurrentIndex(std::max(chosen, 0));
    widget->setMaxVisibleItems(24);
    QObject::connect(widget, &QComboBox::activated, changed);
    return widget;
}

QStringList qt_list(const std::vector<std::string>& texts) {
    QStringList list;
    for (const std::string& text : texts) list << QString::fromStdString(text);
    return list;
}

QWidget* canvas(std::function<void(QPainter&, const QRectF&)> paint) {
    return new Canvas(std::move(paint));
}

QBoxLayout* row(const std::vector<Part>& parts, int spacing) {
    return box(QBoxLayout::LeftToRight, parts, spacing);
}

QBoxLayout* column(const std::vector<Part>& parts, int spacing) {
    return box(QBoxLayout::TopToBottom, parts, spacing);
}

QFormLayout* form(const std::vector<std::pair<QString, Part>>& fields) {
    auto* layout = new QFormLayout;
    layout->setContentsMargins({});
    layout->setVerticalSpacing(8);
    for (const auto& [name, part] : fields) {
        QLabel* caption = label(name);
        caption->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::MinimumExpanding);
        if (part.widget != nullptr) part.widget->setAccessibleName(name);
        part.widget != nullptr ? layout->addRow(caption, part.widget)
                               : layout->addRow(caption, part.layout);
    }
    return layout;
}

QFrame* card(QLayout* content, int padding) {
    auto* frame = new QFrame;
    frame->setProperty("role", "card");
    content->setContentsMargins(padding, padding * 3 / 4, padding, padding * 3 / 4);
    frame->setLayout(content);
    return frame;
}

QWidget* scrolling(QLayout* content) {
    auto* inner = new QWidget;
    inner->setProperty("role", "clear");
    inner->setLayout(content);
    auto* area = new QScrollArea;
    area->viewport()->setProperty("role", "clear");
    area->setWidget(inner);
    area->setWidgetResizable(true);
    area->setFocusPolicy(Qt::NoFocus);
    return area;
}

void ask_for_file(QWidget* parent, const QString& title,
                  const std::function<void(const QString&)>& chosen) {
    auto* dialog = new QFileDialog(parent, title);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setFileMode(QFileDialog::ExistingFile);
    QObject::connect(dialog, &QFileDialog::fileSelected, parent, chosen);
    dialog->open();
}

void ask_where_to_save(QWidget* parent, const QString& title, const QString& stem,
                       const QStringList& filters,
                       const std::function<void(const QString&, int)>& chosen) {
    auto* dialog = new QFileDialog(parent, title);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setNameFilters(filters);
    const auto use_suffix = [dialog](const QString& filter) {
        dialog->setDefaultSuffix(filter.section('.', -1).chopped(1));
    };
    use_suffix(filters[0]);
    dialog->selectFile(stem);
    QObject::connect(dialog, &QFileDialog::filterSelected, use_suffix);
    QObject::connect(dialog, &QFileDialog::fileSelected, parent, [=](const QString& path) {
        chosen(path, std::max(0, static_cast<int>(filters.indexOf(dialog->selectedNameFilter()))));
    });
    dialog->open();
}

}  // namespace ratrun::desktop
