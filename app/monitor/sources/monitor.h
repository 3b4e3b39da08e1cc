#pragma once

#include "deployment/client/connection.h"
#include "deployment/client/track.h"

namespace spillway::deployment {

/// The worst thing that a slice of time shows. Failing is above 1% of requests. A missing series is never Healthy.
enum class Health { Unknown, Idle, Healthy, SomeErrors, Shedding, Failing };

Health healthOf(const Point& point);

/// Translated.
QString label(Health health);
QString label(Figure figure);
/// Such as "12.5/s", "3", "250 ms", "over 10 s" or "no data".
QString describe(Figure figure, const std::optional<double>& value);

/// Reads each gateway's metrics at a steady pace, for as long as it exists.
class Monitor : public QObject {
    Q_OBJECT

public:
    struct Gateway {
        QUrl url;
        QString name;
        Track track;
        UsageSpans usage;
        /// Why the latest read failed, if it did.
        std::optional<Error> error;
        bool reading = false;
        int readsBehindOneCall = 0;
    };

    /// The connection must outlive it.
    explicit Monitor(Connection& connection, std::chrono::milliseconds interval = std::chrono::seconds(5),
                     QObject* parent = nullptr);

    [[nodiscard]] const std::vector<Gateway>& gateways() const { return m_gateways; }

    /// The time of the latest round of reads. End charts here: beyond it no gateway has data.
    [[nodiscard]] WallTime now() const { return m_now; }

    /// One gateway, by its index, or all of them summed. Ask for about one point a pixel.
    [[nodiscard]] std::vector<Point> chart(std::optional<size_t> gateway, WallTime from, WallTime to,
                                           size_t count) const;
    /// Rates and latency over the last few reads, with the levels and the version of the very last.
    [[nodiscard]] Point current(std::optional<size_t> gateway = {}) const;

    /// Translated sentences on what these gateways' metrics cannot tell.
    [[nodiscard]] QStringList blindSpots() const;

Q_SIGNALS:
    /// A round of reads has ended, or the next is due while some gateway still has not answered.
    void updated();

private:
    void readAll();
    void take(Gateway& gateway, WallTime round, const Outcome<MetricsPage>& page);
    void endRound();

    Connection& m_connection;
    std::chrono::milliseconds m_interval;
    std::vector<Gateway> m_gateways;
    QTimer m_timer;
    WallTime m_round;
    WallTime m_now;
    int m_awaited = 0;
};

} // namespace spillway::deployment
