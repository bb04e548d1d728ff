#pragma once

#include <QWidget>

#include "desktop/element_view.hpp"

namespace ratrun::desktop {

/// The window's middle: the model's body on the theme's backdrop, and its cards over that. Keys
/// that no control wants go to the App.
class Screen : public QWidget {
public:
    explicit Screen(App& app);

    void show_model(const Model& model);

protected:
    bool event(QEvent* event) override;
    bool eventFilter(QObject* control, QEvent* event) override;
    bool focusNextPrevChild(bool next) override;
    void paintEvent(QPaintEvent* event) override;

private:
    void show_part(std::optional<ElementView>& view, const Element* element);
    void place_parts();

    App& app_;
    std::optional<ElementView> body_;
    std::optional<ElementView> card_;
    std::optional<ElementView> activity_;
    QWidget* shade_;
    int focus_number_ = -1;
    bool drops_mouse_ = false;  // until its button is let go
};

}  // namespace ratrun::desktop
