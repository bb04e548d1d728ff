#include "desktop/screen.hpp"

#include <QtWidgets>

#include "desktop/keyboard.hpp"
#include "qt/canvas.hpp"
#include "qt/convert.hpp"
#include "qt/pictures.hpp"

namespace ratrun::desktop {

Screen::Screen(App& app) : app_(app), shade_(new QWidget(this)) {
    // Without this, a Chinese input method would take W, A, S and D for pinyin.
    setAttribute(Qt::WA_InputMethodEnabled, false);
    shade_->setProperty("role", "shade");
    shade_->setAttribute(Qt::WA_NoMousePropagation);
    (new QVBoxLayout(this))->setContentsMargins(16, 10, 16, 12);
}

void Screen::show_part(std::optional<ElementView>& view, const Element* element) {
    if (view && (element == nullptr || !view->fits(*element))) {
        if (view->widget()->isAncestorOf(focusWidget())) setFocus();
        layout()->removeWidget(view->widget());
        std::exchange(view, std::nullopt)->retire();
    }
    if (element == nullptr) return;
    if (!view) {
        view.emplace(app_, *element, *this, *this);
        if (&view == &body_) layout()->addWidget(view->widget());
    }
    view->update(*element);
}

void Screen::show_model(const Model& model) {
    if (property("dark").toBool() != model.dark) {
        setProperty("dark", model.dark);
        // Qt matches style sheet rules again only when a sheet changes.
        setStyleSheet(model.dark ? "/**/" : "");
    }
    setFocusPolicy(model.keeps_keys && !model.card ? Qt::StrongFocus : Qt::NoFocus);
    show_part(body_, &model.body);
    show_part(card_, model.card ? &*model.card : nullptr);
    show_part(activity_, model.activity ? &*model.activity : nullptr);
    shade_->setVisible(model.card && model.card_place == Model::Place::centre);
    place_parts();
    if (std::exchange(focus_number_, model.focus_number) == model.focus_number) return;
    QWidget* wanted = model.focus.empty() ? nullptr : findChild<QWidget*>(qt(model.focus));
    (wanted != nullptr ? wanted : this)->setFocus();
    for (QScrollArea* area : findChildren<QScrollArea*>()) {
        if (wanted != nullptr && area->isAncestorOf(wanted) &&
            area->viewport()->height() > wanted->height())
            area->ensureWidgetVisible(wanted);
    }
}

void Screen::place_parts() {
    const auto centred = [this](QWidget& part) {
        part.ensurePolished();
        part.raise();
        QRect place({}, part.sizeHint().expandedTo(part.minimumSize()));
        if (part.hasHeightForWidth()) place.setHeight(part.heightForWidth(place.width()));
        place.moveCenter(rect().center());
        return place;
    };
    if (card_) {
        shade_->setGeometry(rect());
        shade_->raise();
        QRect place = centred(*card_->widget());
        const Model::Place wanted = app_.model().card_place;
        if (const auto* board = findChild<QWidget*>("board");
            board != nullptr && wanted != Model::Place::centre) {
            const int top = board->mapTo(this, QPoint()).y();
            place.moveTop(wanted == Model::Place::top ? top
                                                      : top + board->height() - place.height());
        }
        card_->widget()->setGeometry(place);
    }
    if (activity_) {
        QRect place = centred(*activity_->widget());
        place.moveBottom(height() - 60);
        activity_->widget()->setGeometry(place);
    }
}

bool Screen::event(QEvent* event) {
    if (const auto* key = dynamic_cast<QKeyEvent*>(event); key != nullptr && !is_modifier(*key)) {
        if (event->type() == QEvent::KeyPress && app_.press(key_of(*key))) return true;
        if (event->type() == QEvent::KeyRelease && !key->isAutoRepeat()) app_.release(key_of(*key));
    }
    if (event->type() == QEvent::FocusOut) app_.release_keys();
    if (event->type() == QEvent::Resize) place_parts();
    return QWidget::event(event);
}

bool Screen::eventFilter(QObject* control, QEvent* event) {
    const bool closes_list = event->type() == QEvent::Hide &&
                             qobject_cast<QAbstractItemView*>(control) != nullptr &&
                             control->objectName().isEmpty();
    if (closes_list && focusPolicy() != Qt::NoFocus)
        QTimer::singleShot(0, this, [this] {
            if (focusPolicy() != Qt::NoFocus) setFocus();
        });
    if (event->type() == QEvent::FocusOut) app_.release_keys();
    if (event->type() == QEvent::MouseButtonPress || event->type() == QEvent::MouseButtonDblClick) {
        const QPointF place = static_cast<QMouseEvent*>(event)->globalPosition();
        drops_mouse_ = !app_.lets_through({place.x(), place.y()});
        return drops_mouse_;
    }
    if (event->type() == QEvent::MouseMove) return drops_mouse_;
    if (event->type() == QEvent::MouseButtonRelease) return std::exchange(drops_mouse_, false);
    if (event->type() != QEvent::KeyPress || is_modifier(*static_cast<QKeyEvent*>(event)))
        return false;
    const Key key = key_of(*static_cast<QKeyEvent*>(event));
    if (app_.takes_first(key)) return app_.press(key);
    const bool filled_in = focusPolicy() != Qt::NoFocus &&
                           qobject_cast<QSpinBox*>(control) != nullptr &&
                           (key.symbol == ' ' || key.symbol == keys::enter);
    if (filled_in) setFocus();
    return filled_in;
}

bool Screen::focusNextPrevChild(bool next) {
    if (!card_) return QWidget::focusNextPrevChild(next);
    QList<QPushButton*> buttons = card_->widget()->findChildren<QPushButton*>();
    buttons.removeIf([](const QWidget* button) { return !button->isVisible(); });
    buttons[(buttons.indexOf(focusWidget()) + buttons.size() + (next ? 1 : -1)) % buttons.size()]
        ->setFocus();
    return true;
}

void Screen::paintEvent(QPaintEvent* /*event*/) {
    const Theme& theme = app_.theme();
    const Rect whole{0, 0, 1.0 * width(), 1.0 * height()};
    const Vec natural = natural_size(theme.art(sprites::backdrop));
    QPainter painter(this);
    QtCanvas canvas(painter);
    canvas.fill_box(whole, theme.backdrop);
    theme.draw(canvas, sprites::backdrop,
               Rect::around(whole.centre(),
                            natural * std::max(whole.width / natural.x, whole.height / natural.y)));
}

}  // namespace ratrun::desktop
