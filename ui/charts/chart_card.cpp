#include "ui/charts/chart_card.h"

#include "ui/charts/chart_or_table.h"
#include "ui/charts/point_chart.h"

#include <QPainter>

namespace spillway::ui {
namespace {

/// The key of each series, on as many lines as they need.
class ChartLegend : public QWidget {
public:
    explicit ChartLegend(const TimeChart* chart) : m_chart(chart) {
        QFont small = font();
        small.setPixelSize(textPixels(12));
        setFont(small);
    }

    [[nodiscard]] bool hasHeightForWidth() const override { return true; }
    [[nodiscard]] int heightForWidth(int width) const override {
        const std::vector<QRect> places = placesFor(width);
        return places.empty() ? 0 : places.back().bottom() + 1;
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        for (size_t index = 0; const QRect& place : placesFor(width())) {
            const Series& series = m_chart->data().series[index++];
            painter.setPen(seriesPen(series));
            painter.drawLine(place.left(), place.center().y() + 1, place.left() + keyWidth - 4, place.center().y() + 1);
            painter.drawText(place.adjusted(keyWidth, 0, 2, 0), Qt::AlignVCenter, series.name);
        }
    }

private:
    static constexpr int keyWidth = 21;

    [[nodiscard]] std::vector<QRect> placesFor(int width) const {
        std::vector<QRect> places;
        QPoint corner;
        for (const Series& series : m_chart->data().series) {
            const QSize size(keyWidth + fontMetrics().horizontalAdvance(series.name), fontMetrics().height() + 2);
            if (corner.x() > 0 && corner.x() + size.width() > width) {
                corner = {0, corner.y() + size.height()};
            }
            places.emplace_back(corner, size);
            corner.rx() += size.width() + 12;
        }
        return places;
    }

    const TimeChart* m_chart;
};

} // namespace

ChartCard::ChartCard(const QString& title, TimeAxis* axis, ValueScale scale)
    : Card(title), m_chart(new TimeChart(title, axis, std::move(scale))), m_legend(new ChartLegend(m_chart)) {
    auto* views = new ChartOrTable(m_chart);
    addToHeader(views->button());
    body()->setSpacing(4);
    body()->addWidget(views, 1);
    body()->addWidget(m_legend);
}

void ChartCard::setData(ChartData data) {
    m_chart->setData(std::move(data));
    m_legend->updateGeometry();
    m_legend->update();
}

Card* makeChartCard(PointChart* chart, const QString& subtitle) {
    auto* card = new Card(chart->accessibleName(), subtitle);
    auto* views = new ChartOrTable(chart);
    card->addToHeader(views->button());
    card->body()->addWidget(views, 1);
    return card;
}

QPushButton* makeResetZoomButton(TimeAxis* axis) {
    QPushButton* button = makeButton(ChartCard::tr("Show all"), axis, [axis] { axis->resetZoom(); });
    button->hide();
    QObject::connect(axis, &TimeAxis::shownChanged, button, [axis, button] { button->setVisible(axis->isZoomed()); });
    return button;
}

} // namespace spillway::ui
