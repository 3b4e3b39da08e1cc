#pragma once

#include "deployment/client/connection.h"
#include "monitor/readings/fleet_reader.h"

namespace spillway::monitor {

inline WallTime wallClock() {
    return std::chrono::floor<std::chrono::milliseconds>(std::chrono::system_clock::now());
}

/// What diagnose() needs of a source. A copy is cheap, and any thread may work on it.
struct Present {
    /// Up to the last hour, at the finest resolution that the source has.
    Readings readings;
    std::vector<Gateway> gateways;
    /// The time of the latest round. Beyond it there is no data.
    WallTime now;
    /// The time between readings.
    std::chrono::milliseconds period{};
    /// Why the source as a whole could not be read in that round. Translated.
    std::optional<std::string> error;
};

/// Where a deployment's readings come from. It keeps its present up to date for as long as it exists. Names from a
/// server must have passed through deployment::withOutsideNames().
class Source : public QObject {
    Q_OBJECT

public:
    /// Translated, such as "From the gateways".
    [[nodiscard]] virtual QString title() const = 0;
    [[nodiscard]] virtual const Present& present() const = 0;
    /// How far back it can have readings; nothing if it sets no limit.
    [[nodiscard]] virtual std::optional<std::chrono::hours> reach() const = 0;

    /// The readings that end after `from` and by `to`, each about `resolution` long, or longer where the source has
    /// none so fine. The work is done on another thread.
    virtual void read(WallTime from, WallTime to, std::chrono::milliseconds resolution,
                      const deployment::Reply<Readings>& reply) = 0;

Q_SIGNALS:
    /// A round has ended, whether or not anything could be read.
    void updated();
    /// Readings could not be written to disk. It comes at most once.
    void notKept(const QString& reason);
};

struct SourceOptions {
    /// Between reads.
    std::chrono::milliseconds interval{5000};
    /// Where readings of the gateways themselves are kept. Without one they go with the source.
    QString dataDirectory;
};

/// The source that the connection's deployment names. The connection must outlive it.
std::unique_ptr<Source> openSource(deployment::Connection& connection, const SourceOptions& options = {});

} // namespace spillway::monitor
