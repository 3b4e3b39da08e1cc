#include "tests/ui/walk/painted.h"

#include "tests/ui/walk/widgets.h"
#include "ui/charts/time_chart.h"

#include <QPaintEngine>
#include <QPainterPath>
#include <QScrollArea>

#include <algorithm>
#include <cmath>
#include <map>

namespace spillway::test::walk {
namespace {

class RecordingEngine : public QPaintEngine {
public:
    explicit RecordingEngine(const QRect& whole) : QPaintEngine(AllFeatures), m_whole(whole) {}

    bool begin(QPaintDevice* /*device*/) override { return true; }
    bool end() override { return true; }
    [[nodiscard]] Type type() const override { return User; }
    void updateState(const QPaintEngineState& /*state*/) override {}
    void drawPixmap(const QRectF& /*place*/, const QPixmap& /*pixmap*/, const QRectF& /*part*/) override {}
    void drawImage(const QRectF& /*place*/, const QImage& /*image*/, const QRectF& /*part*/,
                   Qt::ImageConversionFlags /*flags*/) override {}

    void drawPath(const QPainterPath& /*path*/) override {
        if (painter()->brush() != Qt::NoBrush) {
            painted.fills.push_back(faded(painter()->brush().color()));
        }
    }

    using QPaintEngine::drawPolygon;
    void drawPolygon(const QPointF* /*points*/, int count, PolygonDrawMode mode) override {
        // Qt also brings single lines here, such as those of a grid.
        if (mode == PolylineMode && count > 2) {
            painted.polylines.push_back(faded(painter()->pen().color()));
        }
    }

    void drawTextItem(const QPointF& start, const QTextItem& item) override {
        const QString words = item.text().trimmed();
        if (words.isEmpty()) {
            return;
        }
        const QFontMetricsF metrics(item.font());
        const double width = item.width() - (item.text().back().isSpace() ? metrics.horizontalAdvance(' ') : 0);
        const QRectF box(start.x(), start.y() - metrics.capHeight(), width, metrics.capHeight());
        const QTransform& toWidget = painter()->worldTransform();
        const QRectF clip = painter()->hasClipping() ? toWidget.mapRect(painter()->clipBoundingRect()) : m_whole;
        painted.texts.push_back({words, faded(painter()->pen().color()), toWidget.mapRect(box), clip & m_whole});
    }

    Painted painted;

private:
    [[nodiscard]] QColor faded(QColor color) const {
        color.setAlphaF(color.alphaF() * static_cast<float>(painter()->opacity()));
        return color;
    }

    QRectF m_whole;
};

/// An image lends it the measures of a paint device.
class RecordingDevice : public QImage {
public:
    RecordingDevice(const QSize& size, QPaintEngine& engine) : QImage(size, Format_Mono), m_engine(engine) {}

    [[nodiscard]] int devType() const override { return QInternal::UnknownDevice; }
    [[nodiscard]] QPaintEngine* paintEngine() const override { return &m_engine; }

private:
    QPaintEngine& m_engine;
};

double luminance(const QColor& color) {
    const auto linear = [](double part) {
        return part <= 0.04045 ? part / 12.92 : std::pow((part + 0.055) / 1.055, 2.4);
    };
    return 0.2126 * linear(color.redF()) + 0.7152 * linear(color.greenF()) + 0.0722 * linear(color.blueF());
}

} // namespace

Painted Painted::by(QWidget* widget) {
    RecordingEngine engine(widget->rect());
    RecordingDevice device(widget->size(), engine);
    if (const auto* chart = qobject_cast<ui::TimeChart*>(widget)) {
        // It shows a stored picture of this.
        QPainter painter(&device);
        ui::Plot(chart->data(), chart->scale(), *chart->axis(), chart->size(), chart->font()).paint(painter);
    } else if (!widget->size().isEmpty()) {
        widget->render(&device, {}, {}, {});
    }
    return engine.painted;
}

QImage Camera::shoot(QWidget* widget, const QRect& part) {
    QWidget* window = widget->window();
    const QPoint before = widget->mapTo(window, QPoint());
    for (auto* area = enclosing<QScrollArea>(widget); area; area = enclosing<QScrollArea>(area)) {
        const QPoint middle = widget->mapTo(area->widget(), part.center());
        if (!area->viewport()->rect().contains(part.translated(widget->mapTo(area->viewport(), QPoint())))) {
            area->ensureVisible(middle.x(), middle.y(), 0, area->viewport()->height() / 2);
        }
    }
    const QPoint corner = widget->mapTo(window, QPoint());
    if (m_window.isNull() || corner != before) {
        m_window = window->grab().toImage();
    }
    const double scale = m_window.devicePixelRatio();
    return m_window.copy(QRect((corner + part.topLeft()) * scale, part.size() * scale) & m_window.rect());
}

double contrast(const QColor& front, const QColor& back) {
    const auto blend = [&](float over, float under) { return std::lerp(under, over, front.alphaF()); };
    const double first = luminance(QColor::fromRgbF(
        blend(front.redF(), back.redF()), blend(front.greenF(), back.greenF()), blend(front.blueF(), back.blueF())));
    const double second = luminance(back);
    return (std::max(first, second) + 0.05) / (std::min(first, second) + 0.05);
}

QColor commonestColor(const QImage& image) {
    // A sample is enough for a large image.
    const int step = 1 + static_cast<int>(std::sqrt(image.width() * image.height() / 300));
    std::map<QRgb, int> counts;
    for (int y = 0; y < image.height(); y += step) {
        for (int x = 0; x < image.width(); x += step) {
            ++counts[image.pixel(x, y)];
        }
    }
    const auto commonest = std::ranges::max_element(counts, {}, &std::pair<const QRgb, int>::second);
    return commonest == counts.end() ? QColor() : QColor(commonest->first);
}

} // namespace spillway::test::walk
