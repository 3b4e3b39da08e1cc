#include "ui/widgets/wheel_guard.h"

#include <QAbstractSpinBox>
#include <QApplication>
#include <QComboBox>
#include <QSlider>

namespace spillway::ui {
namespace {

class WheelGuard : public QObject {
public:
    using QObject::QObject;

    bool eventFilter(QObject* watched, QEvent* event) override {
        if ((event->type() != QEvent::Wheel && event->type() != QEvent::Polish) || !editsOnWheel(watched)) {
            return false;
        }
        auto* widget = static_cast<QWidget*>(watched);
        if (event->type() == QEvent::Wheel) {
            // An ignored event goes on to the parent, and so to the page.
            event->ignore();
            return true;
        }
        if (widget->focusPolicy() == Qt::WheelFocus) {
            widget->setFocusPolicy(Qt::StrongFocus);
        }
        return false;
    }

private:
    static bool editsOnWheel(QObject* object) {
        return qobject_cast<QComboBox*>(object) || qobject_cast<QAbstractSpinBox*>(object) ||
               qobject_cast<QSlider*>(object);
    }
};

} // namespace

void installWheelGuard() {
    qApp->installEventFilter(new WheelGuard(qApp));
}

} // namespace spillway::ui
