#pragma once

#include "deployment/client/deployment.h"
#include "monitor/readings/reading.h"

#include <future>

namespace spillway::monitor {

/// One deployment's readings of the last day, in a file of their own. All archives do their work on one other thread,
/// in the order asked for.
class Archive {
public:
    static constexpr std::chrono::hours kept{24};
    /// Older readings are joined into minutes.
    static constexpr std::chrono::hours keptInFull{1};
    static constexpr int64_t usualMostBytes = 32'000'000;

    /// Without a data directory, or if its file cannot be used, it lasts only as long as this object.
    /// The oldest readings go when all take more than `mostBytes`.
    Archive(const QString& dataDirectory, const deployment::Deployment& deployment, int64_t mostBytes = usualMostBytes);
    ~Archive();
    Q_DISABLE_COPY_MOVE(Archive)

    /// A reading whose time another program has filled already is left out. The result says why it is not on disk.
    std::future<Result<>> add(std::shared_ptr<const Reading> reading);
    /// Those that end after `from` and by `to`, as far as they can be read. Never wait for it on the UI thread.
    [[nodiscard]] std::shared_future<Readings> load(WallTime from, WallTime to) const;

    /// Deletes a deployment's readings.
    static void remove(const QString& dataDirectory, const deployment::Deployment& deployment);

private:
    class File;
    std::shared_ptr<File> m_file;
};

} // namespace spillway::monitor
