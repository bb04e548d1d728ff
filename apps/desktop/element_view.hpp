#pragma once

#include "flows/app.hpp"

class QLabel;
class QWidget;

namespace ratrun::desktop {

/// Keeps widgets in line with an Element and its children. A widget's name is its element's id.
class ElementView {
public:
    /// The widgets belong to `parent`, and `watcher` filters the controls' events.
    ElementView(App& app, const Element& element, QWidget& parent, QWidget& watcher);

    /// Whether it can be updated to this element, rather than replaced.
    [[nodiscard]] bool fits(const Element& element) const;
    void update(const Element& element);
    /// The widgets go once control is back in the event loop, since one may be calling.
    void retire();

    /// Null for a gap, and for what is unseen.
    [[nodiscard]] QWidget* widget() const { return widget_; }

private:
    void add_children(const Element& element);

    App* app_;
    QWidget* watcher_;
    Element::Kind kind_;
    std::string id_;
    QWidget* widget_ = nullptr;
    QWidget* holder_ = nullptr;  // of the children
    std::vector<ElementView> children_;
    std::vector<QLabel*> captions_;  // in a form
};

}  // namespace ratrun::desktop
