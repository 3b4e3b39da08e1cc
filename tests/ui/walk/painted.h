#pragma once

#include <QColor>
#include <QImage>
#include <QRectF>

#include <vector>

class QWidget;

namespace spillway::test::walk {

/// What one widget paints, without its children. It is taken down from the painter's own calls, so it holds the
/// colours and the places that are really used, by the style sheet or by a paintEvent().
struct Painted {
    struct Text {
        QString words;
        QColor ink;
        /// From the height of a capital down to the base line.
        QRectF box;
        QRectF clip;
    };

    static Painted by(QWidget* widget);

    std::vector<Text> texts;
    std::vector<QColor> polylines;
    std::vector<QColor> fills;
};

/// Pictures of parts of a window, as the user sees them once they are scrolled to.
class Camera {
public:
    QImage shoot(QWidget* widget, const QRect& part);

private:
    QImage m_window;
};

/// WCAG's ratio, from 1 to 21. A translucent `front` is blended first.
double contrast(const QColor& front, const QColor& back);

QColor commonestColor(const QImage& image);

} // namespace spillway::test::walk
