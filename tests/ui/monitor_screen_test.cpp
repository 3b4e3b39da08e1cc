#include "tests/support/fake_rolter.h"
#include "tests/ui/user.h"

#include <algorithm>
#include <cmath>

namespace spillway::test {

class MonitorScreenTest : public QObject {
    Q_OBJECT

    using Response = FakeRolter::Response;

    /// A Rolter 0.1.0 gateway's page. Each read finds `arriving` more requests, of which `ending` took over 10 s.
    struct OldGateway {
        void serveOn(FakeRolter& server, const QByteArray& path) {
            server.on("GET " + path, [this](const FakeRolter::Request&) {
                requests += arriving;
                ended += ending;
                QString page = "rolter_requests_total %1\nrolter_retries_total 0\nrolter_upstream_errors_total 0\n"
                               "rolter_provider_queue_rejections_total 0\nrolter_provider_queue_timeouts_total 0\n"
                               "rolter_inflight_requests 0\nrolter_config_version 7\n"
                               "rolter_target_requests_total{outcome=\"ok\"} %2\n"
                               "rolter_request_latency_ms_bucket{le=\"+Inf\"} %2\n";
                for (const double bound : metrics::Histogram::boundsMs) {
                    page += QString("rolter_request_latency_ms_bucket{le=\"%1\"} 0\n").arg(bound);
                }
                return down ? Response::text(502, "away") : Response::text(200, page.arg(requests).arg(ended).toUtf8());
            });
        }

        int arriving = 10;
        int ending = 10;
        int requests = 1000;
        int ended = 1000;
        bool down = false;
    };

    static ui::Launch watchful(ui::Launch launch) {
        launch.monitorInterval = std::chrono::milliseconds(200);
        return launch;
    }

private Q_SLOTS:
    void aRouteThatStopsEndingRequestsIsNotHealthy() {
        FakeRolter server;
        OldGateway gateway;
        gateway.serveOn(server, "/gw/metrics");
        const User user(watchful(quickLaunch({}, server)));
        user.click("Monitor");
        user.sees("Healthy");
        gateway.down = true;
        user.sees("cannot be read, so its requests are not counted");
    }
};

SPILLWAY_TEST(MonitorScreenTest)

} // namespace spillway::test

#include "monitor_screen_test.moc"
