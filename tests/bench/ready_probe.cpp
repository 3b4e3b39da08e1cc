// Preloaded into an unchanged Qt program. It prints the monotonic clock once the widget whose accessible name is in
// READY_WIDGET can be used: it is enabled, it has been painted, and the event loop is turning again.

#include <QCoreApplication>
#include <QTimer>
#include <QWidget>

#include <chrono>
#include <cstdio>

namespace {

class ReadyProbe : public QObject {
public:
    using QObject::QObject;

    bool eventFilter(QObject* watched, QEvent* event) override {
        const auto* widget = event->type() == QEvent::Paint ? qobject_cast<QWidget*>(watched) : nullptr;
        if (widget && widget->isEnabled() && widget->accessibleName() == m_name) {
            qApp->removeEventFilter(this);
            QTimer::singleShot(0, [] {
                const std::chrono::duration<double> now = std::chrono::steady_clock::now().time_since_epoch();
                std::printf("%lld\n", static_cast<long long>(now.count() * 1e6));
                std::fflush(stdout);
            });
        }
        return false;
    }

private:
    QString m_name = qEnvironmentVariable("READY_WIDGET");
};

void installReadyProbe() {
    qApp->installEventFilter(new ReadyProbe(qApp));
}

} // namespace

Q_COREAPP_STARTUP_FUNCTION(installReadyProbe)
