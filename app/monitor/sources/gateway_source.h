#pragma once

#include "monitor/sources/archive.h"
#include "monitor/sources/source.h"

namespace spillway::monitor {

/// Reads each gateway's own metrics page at a steady pace, and keeps a day of readings.
class GatewaySource : public Source {
    Q_OBJECT

public:
    GatewaySource(deployment::Connection& connection, const SourceOptions& options);

    [[nodiscard]] QString title() const override;
    [[nodiscard]] const Present& present() const override { return m_present; }
    [[nodiscard]] std::optional<std::chrono::hours> reach() const override;
    void read(WallTime from, WallTime to, std::chrono::milliseconds resolution,
              const deployment::Reply<Readings>& reply) override;

private:
    struct Address {
        QUrl url;
        std::string name;
        bool isBeingRead = false;
        int readsBehindOneCall = 0;
    };

    void startRound();
    void take(Address& address, WallTime round, const deployment::Outcome<metrics::Page>& page);
    void checkWorkers(Address& address, const metrics::Page& page);
    void endRound();
    void recall();
    void keep(const std::shared_ptr<const Reading>& reading);

    deployment::Connection& m_connection;
    std::vector<Address> m_addresses;
    FleetReader m_fleet;
    Present m_present;
    Archive m_archive;
    std::future<Result<>> m_lastWrite;
    bool m_hasWarned = false;
    QTimer m_timer;
    WallTime m_round;
    int m_awaited = 0;
};

} // namespace spillway::monitor
