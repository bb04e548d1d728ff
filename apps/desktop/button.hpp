#pragma once

#include <QPushButton>

#include "flows/app.hpp"

namespace ratrun::desktop {

/// A button with its icon or its picture, laid out as its role asks.
class Button : public QPushButton {
public:
    explicit Button(App& app) : app_(app) {}

    void show_element(const Element& element);
    [[nodiscard]] QSize sizeHint() const override;
    [[nodiscard]] QSize minimumSizeHint() const override { return sizeHint(); }

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    [[nodiscard]] bool shows_words() const {
        return role_ != "round" && role_ != "confirm" && role_ != "swatch";
    }
    [[nodiscard]] int icon_side() const { return role_ == "compact" ? 17 : 24; }
    [[nodiscard]] QFont hint_font() const;

    App& app_;
    std::string id_;
    std::string role_;
    std::string icon_;
    QString words_;
    QString hint_;
    bool has_picture_ = false;
};

}  // namespace ratrun::desktop
