#include "ui/workspace/watched_file.h"

#include "base/files.h"
#include "storage/files.h"

#include <QFileInfo>

namespace spillway::ui {

WatchedFile::WatchedFile(size_t maxBytes, Handler handler) : m_maxBytes(maxBytes), m_handler(std::move(handler)) {
    m_timer.setSingleShot(true);
    m_timer.setInterval(std::chrono::milliseconds(300));
    m_timer.callOnTimeout([this] { look(); });
}

void WatchedFile::watch(const QString& path) {
    m_path = path;
    m_read.reset();
    m_timer.stop();
    m_background.cancel();
    if (!path.isEmpty()) {
        look();
    }
}

void WatchedFile::look() {
    using Sight = std::pair<Stamp, std::optional<Result<std::string>>>;
    const auto work = [path = m_path, maxBytes = m_maxBytes, seen = m_seen, read = m_read](const std::stop_token&) {
        const QFileInfo info(path);
        Sight sight{{info.lastModified(), info.size()}, std::nullopt};
        if (!read || (sight.first == seen && sight.first != *read)) {
            sight.second = readBytes(storage::toPath(path), maxBytes);
        }
        return sight;
    };
    m_background.run(work, [this](const Sight& sight) {
        m_seen = sight.first;
        m_timer.start();
        if (sight.second) {
            m_read = sight.first;
            m_handler(*sight.second);
        }
    });
}

} // namespace spillway::ui
