#pragma once

#include <QTest>
#include <QtWidgets>

#include "desktop/window.hpp"
#include "qt/sources.hpp"
#include "support/app.hpp"

namespace ratrun {

/// The real window, driven through Qt Test as a player would.
class InWindow : public InScratchFolder {
protected:
    InWindow() {
        window.resize(1280, 720);
        window.show();
        EXPECT_TRUE(QTest::qWaitForWindowActive(&window));
    }

    void press(int key, Qt::KeyboardModifiers modifiers = {}) {
        QTest::keyClick(window.windowHandle(), static_cast<Qt::Key>(key), modifiers);
    }
    void press(std::initializer_list<int> keys) {
        for (const int key : keys) press(key);
    }

    static bool eventually(const std::function<bool()>& holds) {
        return QTest::qWaitFor(holds, 60'000);
    }

    /// The visible widget of that type whose text contains `text`, or null.
    template <class Widget>
    Widget* find(const QString& text) {
        for (Widget* widget : window.findChildren<Widget*>()) {
            if (widget->isVisible() && widget->text().contains(text)) return widget;
        }
        return nullptr;
    }
    bool shows(const QString& text) {
        return eventually([&] { return find<QLabel>(text) != nullptr; });
    }
    void click(const QString& text) {
        auto* button = find<QAbstractButton>(text);
        ASSERT_NE(button, nullptr) << text.toStdString();
        QTest::mouseClick(button, Qt::LeftButton, {}, {10, button->height() / 2});
    }

    void open(const QString& name) {
        app.guarded([&] { app.files().open(source_named(name.toStdString())); });
        ASSERT_TRUE(eventually([&] { return !app.files().is_opening(); }));
    }

    desktop::Window window;
    App& app = window.app();
    Game& game = app.game();
};

}  // namespace ratrun
