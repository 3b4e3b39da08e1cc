#pragma once

#include "deployment/outcome.h"

#include <QFutureWatcher>
#include <QPromise>
#include <QThreadPool>

#include <memory>

namespace spillway::deployment {

/// Runs `work` on Qt's thread pool, then hands its outcome to `reply` on the owner's thread if the owner still exists.
template <typename T, typename Work>
void inBackground(QObject* owner, Work work, const Reply<T>& reply) {
    const auto outcome = std::make_shared<Outcome<T>>();
    const auto promise = std::make_shared<QPromise<void>>();
    auto* watcher = new QFutureWatcher<void>(owner);
    QObject::connect(watcher, &QFutureWatcherBase::finished, owner, [watcher, outcome, reply] {
        watcher->deleteLater();
        reply(*outcome);
    });
    promise->start();
    watcher->setFuture(promise->future());
    QThreadPool::globalInstance()->start([outcome, promise, work = std::move(work)] {
        *outcome = work();
        promise->finish();
    });
}

} // namespace spillway::deployment
