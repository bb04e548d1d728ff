#pragma once

#include <QMainWindow>
#include <QTimer>

#include "desktop/host.hpp"
#include "desktop/pads.hpp"
#include "flows/app.hpp"

class QLabel;

namespace ratrun::desktop {

class Screen;

/// Shows the App in a window.
class Window : public QMainWindow {
public:
    Window();
    ~Window() override;

    App& app() { return app_; }
    void refresh();
    void close_for_good();

protected:
    bool event(QEvent* event) override;
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void build_menus();
    void place_notice();

    DesktopHost host_{*this};
    App app_{host_};
    Pads pads_{app_};
    Screen* screen_;
    QLabel* notice_;
    QTimer tick_timer_;
    int look_number_ = -1;
    bool may_close_ = false;
    bool refreshing_ = false;
};

}  // namespace ratrun::desktop
