#include "desktop/controls.hpp"

#include <QtWidgets>

#include "desktop/button.hpp"
#include "qt/canvas.hpp"
#include "qt/convert.hpp"

namespace ratrun::desktop {
namespace {

using Kind = Element::Kind;

/// Shows a canvas element, and passes it the mouse.
class CanvasWidget : public QWidget {
public:
    CanvasWidget(App& app, std::string id) : app_(app), id_(std::move(id)) {
        setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
        setMouseTracking(true);
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        QtCanvas canvas(painter);
        app_.draw(id_, canvas, {1.0 * width(), 1.0 * height()});
    }

    bool event(QEvent* event) override {
        using enum Pointer::Phase;
        static const std::map<QEvent::Type, Pointer::Phase> phases{
            {QEvent::MouseButtonPress, press},
            {QEvent::MouseButtonDblClick, press},
            {QEvent::MouseMove, Pointer::Phase::move},
            {QEvent::MouseButtonRelease, release},
            {QEvent::Wheel, zoom},
            {QEvent::Leave, leave}};
        if (!phases.contains(event->type()) || signalsBlocked()) return QWidget::event(event);
        Pointer pointer{phases.at(event->type())};
        if (const auto* mouse = dynamic_cast<QSinglePointEvent*>(event)) {
            const Qt::MouseButtons buttons = mouse->buttons() | mouse->button();
            pointer.at = {mouse->position().x(), mouse->position().y()};
            if (buttons != Qt::NoButton)
                pointer.held = buttons == Qt::LeftButton ? Pointer::Held::main_button
                                                         : Pointer::Held::other_button;
        }
        if (const auto* wheel = dynamic_cast<QWheelEvent*>(event)) {
            const Element* element = app_.find(id_);
            if (element == nullptr || !element->point) return QWidget::event(event);
            pointer.factor = std::pow(1.25, wheel->angleDelta().y() / 120.0);
        }
        app_.point(id_, pointer);
        return true;
    }

private:
    App& app_;
    std::string id_;
};

QStringList list_of(const std::vector<std::string>& texts) {
    QStringList list;
    for (const std::string& text : texts) list << qt(text);
    return list;
}

template <class Widget>
Widget* reporting(auto signal, const auto& report) {
    auto* widget = new Widget;
    QObject::connect(widget, signal, report);
    return widget;
}

QWidget* make_text(App& app, const Element& element) {
    const auto set_text = [&app, id = element.id](const QString& text) {
        app.act(id, {.text = text.toStdString()});
    };
    if (!element.items.empty()) {
        auto* box = new QComboBox;
        box->setEditable(true);
        box->setInsertPolicy(QComboBox::NoInsert);
        box->addItems(list_of(element.items));
        QObject::connect(box, &QComboBox::editTextChanged, set_text);
        return box;
    }
    auto* line = reporting<QLineEdit>(&QLineEdit::textEdited, set_text);
    line->setMaxLength(element.most);
    QObject::connect(line, &QLineEdit::returnPressed, [&app, id = element.id] { app.submit(id); });
    return line;
}

/// Replaces the items only if they differ, which keeps the list where it was scrolled to.
void set_items(auto& widget, const Element& element) {
    const QStringList items = list_of(element.items);
    if (widget.property("items") == items) return;
    widget.setProperty("items", items);
    widget.clear();
    widget.addItems(items);
}

}  // namespace

QWidget* make_control(App& app, const Element& element) {
    const auto set_number = [&app, id = element.id](int number) { app.act(id, {number}); };
    switch (element.kind) {
    case Kind::button: {
        auto* button = new Button(app);
        QObject::connect(button, &QPushButton::clicked, set_number);
        button->setAutoDefault(true);  // so that Enter presses it
        button->setCursor(Qt::PointingHandCursor);
        button->setAutoRepeat(element.is(Element::repeats));
        button->setCheckable(element.is(Element::toggles));
        return button;
    }
    case Kind::check:
        return reporting<QCheckBox>(&QCheckBox::clicked, set_number);
    case Kind::slider: {
        auto* slider = reporting<QSlider>(&QSlider::valueChanged, set_number);
        slider->setOrientation(Qt::Horizontal);
        return slider;
    }
    case Kind::number: {
        auto* box = reporting<QSpinBox>(&QSpinBox::valueChanged, set_number);
        box->setKeyboardTracking(false);
        return box;
    }
    case Kind::choice: {
        auto* box = reporting<QComboBox>(&QComboBox::activated, set_number);
        box->setMaxVisibleItems(24);
        if (element.least_size.x > 0) box->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        return box;
    }
    case Kind::text:
        return make_text(app, element);
    case Kind::list:
        return reporting<QListWidget>(&QListWidget::currentRowChanged, set_number);
    case Kind::canvas:
        return new CanvasWidget(app, element.id);
    default: {
        auto* label = new QLabel;
        label->setTextFormat(Qt::PlainText);
        label->setWordWrap(element.is(Element::wraps));
        if (element.is(Element::centred)) label->setAlignment(Qt::AlignCenter);
        return label;
    }
    }
}

void update_control(QWidget& widget, const Element& element) {
    const QSignalBlocker quiet(widget);
    const QString text = qt(element.text);
    if (auto* label = qobject_cast<QLabel*>(&widget)) {
        label->setText(text);
    } else if (auto* button = dynamic_cast<Button*>(&widget)) {
        button->show_element(element);
    } else if (auto* check = qobject_cast<QCheckBox*>(&widget)) {
        check->setText(QString(text).replace('&', "&&"));
        check->setChecked(element.value != 0);
    } else if (auto* slider = qobject_cast<QSlider*>(&widget)) {
        slider->setRange(element.least, element.most);
        slider->setSingleStep(std::max(1, (element.most - element.least) / 20));
        slider->setPageStep(std::max(1, (element.most - element.least) / 10));
        slider->setValue(element.value);
    } else if (auto* number = qobject_cast<QSpinBox*>(&widget)) {
        // Setting any of these would wipe out what is being typed.
        if (number->maximum() != element.most || number->minimum() != element.least)
            number->setRange(element.least, element.most);
        if (number->suffix() != qt(element.hint)) number->setSuffix(qt(element.hint));
        if (number->value() != element.value) number->setValue(element.value);
    } else if (auto* line = qobject_cast<QLineEdit*>(&widget)) {
        line->setPlaceholderText(qt(element.hint));
        if (line->text() != text) line->setText(text);
    } else if (auto* box = qobject_cast<QComboBox*>(&widget); box != nullptr && box->isEditable()) {
        if (box->currentText() != text) box->setEditText(text);
    } else if (box != nullptr) {
        set_items(*box, element);
        box->setCurrentIndex(element.value);
    } else if (auto* list = qobject_cast<QListWidget*>(&widget)) {
        set_items(*list, element);
        if (list->currentRow() != element.value) list->setCurrentRow(element.value);
    } else {
        widget.update();
    }
}

}  // namespace ratrun::desktop
