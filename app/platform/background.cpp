#include "platform/background.h"

#include <QCoreApplication>
#include <QPointer>
#include <QThreadPool>

namespace spillway::storage {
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

void runInBackground(const QObject* owner, std::function<Delivery()> job) {
    QThreadPool* pool = &backgroundPool();
    pool->start([pool, owner = QPointer<const QObject>(owner), job = std::move(job)] {
        // The pool lives on the main thread, the only one that may ask whether the owner still exists.
        auto deliver = [owner, delivery = job()] {
            if (owner) {
                delivery();
            }
        };
        QMetaObject::invokeMethod(pool, std::move(deliver), Qt::QueuedConnection);
    });
}

} // namespace spillway::storage
