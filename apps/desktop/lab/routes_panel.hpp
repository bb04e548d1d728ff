#pragma once

#include <QListWidget>
#include <functional>
#include <vector>

#include "desktop/ui/job.hpp"
#include "ratrun/routes.hpp"

namespace ratrun::desktop {

/// How many routes there are, a chart of their lengths, and the shortest to click through.
class RoutesPanel : public QWidget {
public:
    /// `chosen` gets the route that is picked from the list.
    explicit RoutesPanel(std::function<void(const Route&)> chosen);

    /// Counts and ranks the maze's routes, off the UI thread.
    void study(const Maze& maze);
    void cancel();
    /// Moves through the list of the shortest.
    void pick_next(int rows);

private:
    void show_count(const RouteCount& count);
    void show_shortest(std::vector<Route> routes);
    void say_and_stop(const QString& remark);
    void paint_chart(QPainter& painter, const QRectF& area) const;

    Maze maze_;
    RouteCount count_;
    std::vector<Route> shortest_;
    QLabel* total_ = paragraph({}, "section");
    QLabel* remark_ = paragraph({}, "small");
    QPushButton* cancel_;
    QWidget* chart_;
    QListWidget* list_;
    Job<RouteCount> counting_;
    Job<std::vector<Route>> ranking_;
};

}  // namespace ratrun::desktop
