#include "ui/widgets/background.h"

#include <QCoreApplication>
#include <QThreadPool>

namespace spillway::ui {
namespace {

/// More threads than cores, so that a quick job never waits for long ones.
QThreadPool& backgroundPool() {
    static QThreadPool* const pool = [] {
        auto* threads = new QThreadPool(QCoreApplication::instance());
        threads->setMaxThreadCount(QThread::idealThreadCount() + 8);
        // Results that nobody wants any more are destroyed while the application still exists.
        qAddPostRoutine([] {
            backgroundPool().waitForDone();
            QCoreApplication::removePostedEvents(&backgroundPool());
        });
        return threads;
    }();
    return *pool;
}

} // namespace

void Background::cancel() {
    m_stop.request_stop();
    m_running = false;
}

void Background::start(std::function<Delivery(const std::stop_token&)> job) {
    cancel();
    m_stop = {};
    m_running = true;
    QThreadPool* pool = &backgroundPool();
    pool->start([this, pool, job = std::move(job), stop = m_stop.get_token()] {
        if (stop.stop_requested()) {
            return;
        }
        // The pool lives on the UI thread, where stops are requested: without one, this object still exists.
        auto deliver = [this, stop, delivery = job(stop)] {
            if (!stop.stop_requested()) {
                m_running = false;
                delivery();
            }
        };
        QMetaObject::invokeMethod(pool, std::move(deliver), Qt::QueuedConnection);
    });
}

} // namespace spillway::ui
