#include "desktop/lab/routes_panel.hpp"

#include <QtWidgets>
#include <algorithm>
#include <span>

#include "maze/limits.hpp"
#include "paint/pens.hpp"
#include "routes/chart.hpp"

namespace ratrun::desktop {
namespace {

/// In groups of three digits, between which a long number can wrap.
QString grouped(const std::string& digits) {
    constexpr std::size_t most_shown = 120;
    if (digits.size() > most_shown)
        return phrase("{}… ({} digits)", digits.substr(0, 12), digits.size());
    QString text = qt(digits);
    for (qsizetype at = text.size() - 3; at > 0 && digits.size() > 4; at -= 3) text.insert(at, ' ');
    return text;
}

}  // namespace

RoutesPanel::RoutesPanel(std::function<void(const Route&)> chosen)
    : cancel_(button(
          phrase("Stop counting"),
          [this] {
              counting_.cancel();
              say_and_stop(phrase("Counting was stopped."));
          },
          "compact")),
      chart_(canvas([this](QPainter& painter, const QRectF& area) { paint_chart(painter, area); })),
      list_(new QListWidget),
      counting_(
          this, [this](const RouteCount& count) { show_count(count); },
          [this](const QString& reason) {
              say_and_stop(count_.routes.empty()
                               ? reason
                               : phrase("Counting by length would take too much memory."));
          }),
      ranking_(
          this, [this](std::vector<Route> routes) { show_shortest(std::move(routes)); },
          [this](const QString& reason) { list_->addItem(reason); }) {
    chart_->setFixedHeight(96);
    list_->setMinimumHeight(90);
    connect(list_, &QListWidget::currentRowChanged, this,
            [this, chosen = std::move(chosen)](int row) {
                if (row >= 0 && row < std::ssize(shortest_)) chosen(shortest_[row]);
            });
    setLayout(column(
        {total_, remark_, cancel_, chart_, label(phrase("The shortest routes")), {list_, 1}}, 5));
}

void RoutesPanel::study(const Maze& maze) {
    maze_ = maze;
    count_ = {};
    shortest_.clear();
    list_->clear();
    total_->setText(phrase("Routes: {}", "?"));
    remark_->setText(phrase("Counting…"));
    cancel_->show();
    chart_->update();
    counting_.start([maze](const Control& control) {
        return count_routes(maze, {false, limits::lab_count_bytes, control});
    });
    ranking_.start([maze](const Control& control) {
        constexpr std::size_t most = 100;
        std::vector<Route> routes;
        list_routes(maze,
                    [&](std::span<const Point> tiles) {
                        routes.push_back({{tiles.begin(), tiles.end()}});
                        return routes.size() < most;
                    },
                    {.order = RouteOrder::length, .control = control});
        return routes;
    });
}

void RoutesPanel::cancel() {
    counting_.cancel();
    ranking_.cancel();
}

void RoutesPanel::pick_next(int rows) {
    list_->setCurrentRow(std::max(0, std::min(list_->currentRow() + rows, list_->count() - 1)));
}

void RoutesPanel::say_and_stop(const QString& remark) {
    remark_->setText(remark);
    cancel_->hide();
}

void RoutesPanel::show_count(const RouteCount& count) {
    count_ = count;
    total_->setText(phrase("Routes: {}", grouped(count.routes).toStdString()));
    chart_->update();
    if (count.routes == "0") {
        say_and_stop(phrase("The goal cannot be reached"));
    } else if (count.by_length.empty()) {
        // The total comes first, because it may fit where the lengths do not.
        counting_.start([maze = maze_](const Control& control) {
            return count_routes(maze, {true, limits::lab_count_bytes, control});
        });
    } else {
        say_and_stop(phrase("Fewest steps: {}; routes that short: {}", count.by_length[0].steps,
                            grouped(count.by_length[0].routes).toStdString()));
    }
}

void RoutesPanel::show_shortest(std::vector<Route> routes) {
    shortest_ = std::move(routes);
    for (const Route& route : shortest_)
        list_->addItem(phrase("{}. Length {}", list_->count() + 1, route.steps()));
}

void RoutesPanel::paint_chart(QPainter& painter, const QRectF& area) const {
    if (count_.by_length.empty()) return;
    const std::vector<double> heights = bar_heights(count_);
    const std::size_t fewest = count_.by_length.front().steps;
    const std::size_t most = count_.by_length.back().steps;
    const QRectF plot = area.adjusted(0, 16, 0, -18);
    const double width = plot.width() / static_cast<double>(heights.size());
    const double gap = width > 5 ? width / 8 : -0.3;
    const QColor ink = total_->palette().color(QPalette::WindowText);
    for (std::size_t i = 0; i < heights.size(); ++i) {
        const double height = std::max(1.0, heights[i] * plot.height());
        painter.fillRect(QRectF(width * i + gap, plot.bottom() - height, width - 2 * gap, height),
                         QColor(0x5B7FE0));
    }
    painter.setPen(ink);
    painter.setFont(display_font(12));
    const std::size_t tallest = std::ranges::max_element(heights) - heights.begin();
    const auto& [steps, routes] = count_.by_length[tallest];
    painter.drawText(area, Qt::AlignTop | Qt::AlignHCenter,
                     phrase("Commonest length: {}", steps) +
                         (routes.size() < 10 ? " (" + grouped(routes) + ")" : ""));
    painter.drawText(area, Qt::AlignBottom | Qt::AlignLeft, QString::number(fewest));
    painter.drawText(area, Qt::AlignBottom | Qt::AlignHCenter, phrase("routes by length"));
    painter.drawText(area, Qt::AlignBottom | Qt::AlignRight, QString::number(most));
}

}  // namespace ratrun::desktop
