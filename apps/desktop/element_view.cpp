#include "desktop/element_view.hpp"

#include <QtWidgets>

#include "desktop/controls.hpp"
#include "qt/convert.hpp"

namespace ratrun::desktop {
namespace {

using Kind = Element::Kind;

bool needs_no_widget(const Element& element) {
    return element.kind == Kind::gap || element.is(Element::unseen) ||
           element.is(Element::when_narrow);
}

void set_role(QWidget& widget, const std::string& role) {
    if (widget.property("role").toString() == qt(role)) return;
    widget.setProperty("role", qt(role));
    widget.style()->unpolish(&widget);
    widget.style()->polish(&widget);
    // Only now does a label take up the role's padding.
    QEvent changed(QEvent::StyleChange);
    QCoreApplication::sendEvent(&widget, &changed);
}

}  // namespace

ElementView::ElementView(App& app, const Element& element, QWidget& parent, QWidget& watcher)
    : app_(&app), watcher_(&watcher), kind_(element.kind), id_(element.id) {
    if (needs_no_widget(element)) return;
    if (kind_ > Kind::gap) {
        widget_ = make_control(app, element);
        widget_->installEventFilter(&watcher);
        if (const auto* box = qobject_cast<QComboBox*>(widget_))
            box->view()->installEventFilter(&watcher);
    } else if (kind_ == Kind::scroll) {
        auto* area = new QScrollArea;
        holder_ = new QWidget;
        for (QWidget* part : {holder_, area->viewport()}) part->setProperty("role", "clear");
        area->setWidget(holder_);
        area->setWidgetResizable(true);
        area->setFocusPolicy(Qt::NoFocus);
        widget_ = area;
    } else {
        widget_ = holder_ = kind_ == Kind::card ? new QFrame : new QWidget;
    }
    widget_->setParent(&parent);
    widget_->setObjectName(qt(id_));
    if (element.is(Element::yields))
        widget_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    if (element.is(Element::tool)) {
        widget_->setFocusPolicy(Qt::NoFocus);
    } else if ((kind_ == Kind::button || kind_ == Kind::check) && app.model().keeps_keys) {
        widget_->setFocusPolicy(Qt::TabFocus);
    }
    if (holder_ != nullptr) add_children(element);
}

void ElementView::add_children(const Element& element) {
    const auto direction = kind_ == Kind::row ? QBoxLayout::LeftToRight : QBoxLayout::TopToBottom;
    auto* form = kind_ == Kind::form ? new QFormLayout(holder_) : nullptr;
    auto* box = form == nullptr ? new QBoxLayout(direction, holder_) : nullptr;
    const int padding = kind_ == Kind::card ? element.spacing : 0;
    holder_->layout()->setContentsMargins(padding, padding * 3 / 4, padding, padding * 3 / 4);
    form != nullptr ? form->setVerticalSpacing(element.spacing) : box->setSpacing(element.spacing);
    for (const Element& child : element.children) {
        QWidget* part = children_.emplace_back(*app_, child, *holder_, *watcher_).widget();
        if (form != nullptr) {
            QLabel* caption = captions_.emplace_back(new QLabel);
            caption->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::MinimumExpanding);
            caption->setProperty("role", qt(element.role));
            form->addRow(caption, part);
        } else if (part != nullptr) {
            box->addWidget(part, child.stretch);
        } else if (child.kind == Kind::gap) {
            box->addStretch(child.stretch);
        }
    }
}

bool ElementView::fits(const Element& element) const {
    if (element.kind != kind_ || element.id != id_ || element.children.size() != children_.size())
        return false;
    // A child with a widget can be replaced by another such.
    return std::ranges::equal(children_, element.children,
                              [](const ElementView& view, const Element& child) {
                                  return (view.widget_ == nullptr) == needs_no_widget(child);
                              });
}

void ElementView::update(const Element& element) {
    if (widget_ == nullptr) return;
    set_role(*widget_, element.role);
    if (element.is(Element::hidden)) return widget_->hide();
    widget_->setEnabled(!element.is(Element::disabled));
    if (widget_->accessibleName() != qt(element.name)) widget_->setAccessibleName(qt(element.name));
    if (element.is(Element::tool) && kind_ != Kind::button) widget_->setToolTip(qt(element.name));
    const auto limit = [](double most) {
        return most > 0 ? static_cast<int>(most) : QWIDGETSIZE_MAX;
    };
    if (element.least_size != Vec{})
        widget_->setMinimumSize(qRound(element.least_size.x), qRound(element.least_size.y));
    if (element.most_size != Vec{})
        widget_->setMaximumSize(limit(element.most_size.x), limit(element.most_size.y));
    if (holder_ == nullptr) update_control(*widget_, element);
    for (std::size_t i = 0; i < children_.size(); ++i) {
        const Element& child = element.children[i];
        if (children_[i].widget_ != nullptr && !children_[i].fits(child)) {
            ElementView old =
                std::exchange(children_[i], ElementView(*app_, child, *holder_, *watcher_));
            delete holder_->layout()->replaceWidget(old.widget_, children_[i].widget_);
            old.retire();
        }
        children_[i].update(child);
        if (kind_ == Kind::form) captions_[i]->setText(qt(child.name));
    }
    widget_->show();
}

void ElementView::retire() {
    for (QWidget* part : widget_->findChildren<QWidget*>() + QWidgetList{widget_}) {
        part->blockSignals(true);
        part->setObjectName({});
    }
    widget_->hide();
    widget_->deleteLater();
}

}  // namespace ratrun::desktop
