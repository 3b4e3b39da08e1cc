#pragma once

#include "base/result.h"
#include "ui/widgets/background.h"

#include <QDateTime>
#include <QTimer>

namespace spillway::ui {

/// Reads a file off the UI thread: at once, and again whenever it has changed and then stood still.
/// Asking, unlike being notified, also follows editors that rename and links that are swapped.
class WatchedFile {
public:
    using Handler = std::function<void(const Result<std::string>& bytes)>;

    WatchedFile(size_t maxBytes, Handler handler);

    /// An empty path ends the watch.
    void watch(const QString& path);

private:
    using Stamp = std::pair<QDateTime, qint64>;

    void look();

    size_t m_maxBytes;
    Handler m_handler;
    QString m_path;
    Stamp m_seen;
    std::optional<Stamp> m_read;
    QTimer m_timer;
    Background m_background;
};

} // namespace spillway::ui
